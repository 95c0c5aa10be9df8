import assert from 'node:assert/strict';
import fc from 'fast-check';
import { editOf, settleText } from './support';

const paragraphs = (...all: string[]) => all.join('\n\n');
const [A, B, C] = ['The door is open.', 'Rain fell on the old town all night.', 'We left early.'];
const ROOMS = [1, 2, 3, 4].map((number) => `The room ${number} is open.`);

/** Where an edit of one sentence is after a change: its index, and `!` if it is flagged. */
function follow(before: string, index: number, after: string, format?: string): string {
  const edit = editOf(before, index, 'Al meu.', { format });
  const { settled, orphans } = settleText(after, [edit], { format });
  const found = settled.findIndex(({ origin }) => origin === 'edit');
  assert.deepEqual(orphans, found < 0 ? [edit] : []);
  return found < 0 ? 'gone' : `${found}${settled[found]?.outdated ? '!' : ''}`;
}

describe('finding an edit’s sentence again', () => {
  const cases: [string, string[], number, string[], string][] = [
    ['text is put above it', [A, B], 1, [C, A, B], '2'],
    ['it moves', [A, B, C], 1, [B, C, A], '0'],
    ['its paragraph changes', [`${A} ${B}`], 1, [`${C} ${C} ${B}`], '2'],
    ['everything around it changes', [A, B, C], 1, ['One.', 'Two.', B, 'Three.'], '2'],
    ['it is reworded', [A, B, C], 1, [A, 'Snow fell on the town.', C], '1!'],
    ['it is reworded and moved', [A, B, C], 1, [C, 'No.', 'Rain fell on the town.', 'Yes.'], '2!'],
    ['it is reworded among its likes', ROOMS, 1, ROOMS.with(1, 'The room 2 is shut.'), '1!'],
    ['a short one changes wholly', [A, 'Save', C], 1, [A, 'Store', C], '1!'],
    ['its placeholders swap', ['Put {a} on {b}.'], 0, ['Put {b} on {a}.'], '0!'],
    ['only a link’s address changes', ['See [this](a).'], 0, ['See [this](b).'], '0'],
    [
      'a tag repeats what is known',
      ['The cook left. She ran.'],
      0,
      ['The <tgF>cook</tgF> left. She ran.'],
      '0',
    ],
    ['its twin is put above it', [A, 'Yes.', C], 1, ['Yes.', B, A, 'Yes.', C], '3'],
    ['it is the second of twins', [A, 'Yes.', B, 'Yes.'], 3, [C, A, 'Yes.', B, 'Yes.'], '4'],
    ['it is deleted', [A, B, C], 1, [A, C], 'gone'],
    ['it is deleted among its likes', ROOMS, 1, ROOMS.toSpliced(1, 1), 'gone'],
    ['it is deleted with its neighbour', ROOMS, 1, ROOMS.toSpliced(1, 2), 'gone'],
    ['it is deleted and its twin stays', [A, 'Yes.', B, C, 'Yes.'], 1, [A, B, C, 'Yes.'], 'gone'],
    ['the first of its twins is deleted', [A, 'Yes.', B, 'Yes.'], 3, [A, B, 'Yes.'], '2'],
    ['another takes its place', [A, B, C], 1, [A, 'Prices rose by a third last year.', C], 'gone'],
  ];
  for (const [change, before, index, after, expected] of cases) {
    it(`gives ${expected} when ${change}`, () => {
      assert.equal(follow(paragraphs(...before), index, paragraphs(...after)), expected);
    });
  }

  it('tells equal messages apart by their keys, in any order', () => {
    const before = JSON.stringify({ verb: 'Open', state: 'Open', other: 'Close' });
    const swapped = JSON.stringify({ state: 'Open', verb: 'Open', other: 'Close' });
    assert.equal(follow(before, 0, swapped, 'json'), '1');
    assert.equal(follow(before, 0, before.replace('"verb":"Open",', ''), 'json'), 'gone');
    const reworded = JSON.stringify({ other: 'Close', state: 'Open', verb: 'Open it' });
    assert.equal(follow(before, 0, reworded, 'json'), '2!');
  });

  it('keeps every edit, with its own sentence, flagged or as an orphan, whatever is moved or deleted', () => {
    const pool = [A, B, C, ...ROOMS];
    const original = paragraphs(...pool);
    const all = pool.map((sentence, index) => editOf(original, index, sentence));
    const property = fc.property(fc.subarray(all), fc.shuffledSubarray(pool), (edits, kept) => {
      const { settled, orphans } = settleText(paragraphs(...kept), edits);
      const edited = settled.filter(({ origin }) => origin === 'edit');
      const unflagged = edited.filter(({ outdated }) => !outdated);
      for (const { target, job } of unflagged) assert.equal(target?.text, job.source.text);
      assert.equal(unflagged.length, edits.filter(({ source }) => kept.includes(source)).length);
      assert.equal(edited.length + orphans.length, edits.length);
    });
    fc.assert(property, { seed: 6, numRuns: 150 });
  });
});
