import assert from 'node:assert/strict';
import fc from 'fast-check';
import { formatNamed } from '../../../../src/core/formats';
import { createLanguage } from '../../../../src/core/languages';
import { createAnalyser } from '../../../../src/core/people/analyser';
import { readResource } from '../../../../src/host/resources';
import { genderedTexts } from '../../../support/gendered-texts';

const analyser = createAnalyser({
  read: readResource,
  language: createLanguage('ro', readResource),
});
const windowsOf = (text: string) => analyser.windowsOf(formatNamed('markdown').parse(text));
const seen = (text: string) =>
  windowsOf(text).map(({ input }) =>
    input.pieces
      .map((piece) => piece ?? ' _')
      .join('')
      .trim(),
  );

describe('classifier: what the model sees', () => {
  for (const [text, blind] of [
    ['The nurse thanked him for his help.', 'The nurse thanked _ for _ help.'],
    ['My aunt hurt herself.', 'My relative hurt themselves.'],
    ['The waitress met a female pilot.', 'The waiter met a adult pilot.'],
    ['The lobsterwoman met my ex-wife.', 'The person met my ex-spouse.'],
    ['Mrs Smith called.', 'Dr Smith called.'],
    ['The constructor met a pilot.', 'The constructor met a pilot.'],
    ['Mary told John that Mary was late.', 'Alex told Jordan that Alex was late.'],
    ['Alex met Mary.', 'Alex met Jordan.'],
    ['THE NURSE TOOK HER BAG.', 'the nurse took _ bag.'],
    ['The nurse’s `code` failed.', "The nurse's X failed."],
    ['The <tgF>nurse</tgF> left.', 'The nurse left.'],
  ] as const) {
    it(text, () => assert.deepEqual(seen(text), [blind]));
  }

  it('tells which words agree, but not in what', () => {
    const [window] = windowsOf('She told him that her aunt was ill.');
    assert.deepEqual(window?.input.sides, [1, 0, 2, 0, 1, 1, 0, 0, 0]);
  });

  it('is the same when every gender is swapped', () => {
    const inputs = (text: string) => windowsOf(text).map(({ input }) => input);
    fc.assert(
      fc.property(genderedTexts, ({ text, swapped }) => {
        assert.notEqual(text, swapped);
        assert.deepEqual(inputs(swapped), inputs(text));
      }),
      { seed: 4, numRuns: 200 },
    );
  });
});

describe('classifier: windows', () => {
  it('skips text with nobody in it', () => {
    assert.deepEqual(seen('It rains.\n\nThe nurse left.\n\nIt snows.'), ['The nurse left.']);
  });

  it('gives a pronoun the paragraph before it', () => {
    assert.deepEqual(
      seen('The nurse left.\n\nShe was tired.').at(-1),
      'The nurse left. _ was tired.',
    );
  });

  it('answers for every word exactly once, in windows that fit the model', () => {
    const sentence = 'The nurse thanked the pilot because she was grateful';
    for (const text of [`${sentence}. `.repeat(60), `${sentence}, and `.repeat(60)]) {
      const windows = windowsOf(text);
      const own = windows.flatMap(({ words }) => words.filter(({ isOwn }) => isOwn));
      const expected = [...text.matchAll(/nurse|pilot|she/g)].map(({ index }) => index);
      assert.deepEqual(
        own.map(({ start }) => start),
        expected,
      );
      assert.ok(windows.every(({ input }) => 3 * input.pieces.length + 2 <= 512));
    }
  });

  it('follows an edit of the text before it', () => {
    const seenAfter = (role: string) => seen(`The ${role} left.\n\nShe was tired.`).at(-1);
    assert.match(seenAfter('baker') ?? '', /baker/);
    assert.match(seenAfter('pilot') ?? '', /pilot/);
  });

  it('keeps its key when another paragraph changes', () => {
    const [before, after] = ['One pilot came.', 'Two pilots came in.'].map(
      (first) => windowsOf(`${first}\n\nThe nurse left.`)[1]?.key,
    );
    assert.ok(before);
    assert.equal(after, before);
  });
});
