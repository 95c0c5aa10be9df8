import assert from 'node:assert/strict';
import fc from 'fast-check';
import { countAtoms, type RichText } from '../../../src/core/text/rich-text';
import { contains, overlaps } from '../../../src/core/text/span';
import { createSentenceTranslator } from '../../../src/core/translation/translator';
import { scriptedEngine } from '../../support/scripted-engine';
import { planMarkdown, romanian } from '../../support/translate';

const PIECES = [
  ...`the red car goes NOT far , . ? : — “ ” ( ) ' 12 1,500.5 🎉 👩‍👩‍👧 Muñoz Лев ~5 {name} %s \`a\` \`b\`s
    ![i](u) <br> <kbd> X1 a_b naïve … <tgF>teacher</tgF> <tgB>lawyers</tgB> <tgF>I</tgF> Maria
    <tgM>Ștefan</tgM> nurse [→](u) [?](u)`.split(/\s+/),
  '  \n',
];

const { markdown } = fc.letrec<{ markdown: string; piece: string }>((tie) => ({
  piece: fc.oneof(
    { maxDepth: 2 },
    { weight: 5, arbitrary: fc.constantFrom(...PIECES) },
    {
      weight: 1,
      arbitrary: fc
        .tuple(fc.constantFrom('**$**', '*$*', '[$](u)', '<b>$</b>'), tie('markdown'))
        .map(([around, inner]) => around.replace('$', () => inner.trim())),
    },
  ),
  markdown: fc
    .array(fc.tuple(tie('piece'), fc.constantFrom(' ', ' ', ' ', '')), {
      minLength: 1,
      maxLength: 8,
    })
    .map((pieces) => pieces.flat().join('')),
}));

/** Models that reorder, drop, repeat and invent words. */
const MISBEHAVIOURS: ((words: string[]) => string[])[] = [
  (words) => words,
  (words) => words.toReversed(),
  (words) => words.filter((_, index) => index % 2 === 1),
  (words) => [...words, 'X7', ...words],
  () => ['şi\uFFFD', '\uFFFD'],
  () => [],
];

function assertSameMarkup(source: RichText, target: RichText): void {
  const atoms = ({ atoms }: RichText) => atoms.map((atom) => atom.source).sort();
  assert.deepEqual(atoms(target), atoms(source));
  assert.equal(countAtoms(target.text), target.atoms.length);
  const marks = ({ wrappers }: RichText) =>
    new Set(wrappers.map(({ open, close }) => open + close));
  assert.deepEqual(marks(target), marks(source));
  assert.ok(target.wrappers.length >= source.wrappers.length);
  target.wrappers.forEach((wrapper, index) => {
    assert.ok(
      wrapper.start >= 0 && wrapper.start < wrapper.end && wrapper.end <= target.text.length,
    );
    for (const later of target.wrappers.slice(index + 1)) {
      assert.ok(
        later.start >= wrapper.start && (contains(wrapper, later) || !overlaps(wrapper, later)),
      );
    }
  });
}

describe('translation, whatever the model does', function () {
  this.timeout(120_000);

  it('keeps every atom, wrapper and unreadable word, and leaks nothing', async () => {
    const property = fc.asyncProperty(
      markdown,
      fc.nat(MISBEHAVIOURS.length - 1),
      async (text, kind) => {
        const engine = scriptedEngine(
          (asked) => MISBEHAVIOURS[kind]?.(asked.split(' ')).join(' ') ?? '',
        );
        const jobs = planMarkdown(text).plan.map(({ job }) => job);
        const results = await createSentenceTranslator({ engine, language: romanian }).translate(
          jobs,
        );
        assert.ok([...engine.calls.flat().join('')].every(engine.canRead));
        jobs.forEach(({ source }, index) => {
          const { target, people } = results[index] ?? assert.fail();
          assertSameMarkup(source, target);
          for (const kept of ['Muñoz', 'Лев', 'Ștefan', '~5']) {
            assert.equal(target.text.split(kept).length, source.text.split(kept).length, kept);
          }
          assert.doesNotMatch(target.text, /[\uFFFDş]|\bX[2-9]\b|actress|Susan/);
          assert.ok(people.every(({ start, end }) => start < end && end <= target.text.length));
        });
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 150 });
  });
});
