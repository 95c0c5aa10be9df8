import assert from 'node:assert/strict';
import fc from 'fast-check';
import { batchByLength, paddedLength } from '../../../src/inference/decoding/batches';
import { loopDetector } from '../../../src/inference/decoding/loops';
import { meanScore, Search, type SearchTask } from '../../../src/inference/decoding/search';
import { END } from '../../../src/inference/t5/tokens';

/** Tokens are letters, and a full stop ends. A model gives probabilities for the text so far. */
type Model = (text: string) => Record<string, number>;

const idsOf = (text: string) => [...text].map((each) => (each === '.' ? END : each.charCodeAt(0)));
const textOf = (steps: readonly { token: number }[]) =>
  steps.map(({ token }) => (token === END ? '.' : String.fromCharCode(token))).join('');
const table =
  (rows: Record<string, Record<string, number>>): Model =>
  (text) =>
    rows[text] ?? { '.': 1 };

function run(model: Model, width: number, task?: Partial<SearchTask>) {
  const search = new Search(
    { source: idsOf('xyz'), prefix: [], end: END, maxLength: 50, allows: () => true, ...task },
    width,
  );
  while (search.live.length > 0) {
    search.advance(
      search.live.map(({ steps }) => ({
        candidates: Object.entries(model(textOf(steps))).map(([letter, probability]) => ({
          token: idsOf(letter)[0] ?? END,
          logProbability: Math.log(probability),
        })),
        forcedLogProbability: -20,
        attention: [],
      })),
    );
  }
  const { best } = search;
  return {
    text: textOf(best.steps),
    ended: best.steps.at(-1)?.token === END,
    score: meanScore(best),
  };
}

describe('the search', () => {
  const gardenPath = table({ '': { a: 0.6, b: 0.4 }, a: { c: 0.3, d: 0.2 }, b: { e: 1 } });

  it('is greedy at width 1, and scores by the mean', () => {
    const score = (Math.log(0.6) + Math.log(0.3)) / 3;
    assert.deepEqual(run(gardenPath, 1), { text: 'ac.', ended: true, score });
  });

  it('finds the better whole with a beam', () => assert.equal(run(gardenPath, 2).text, 'be.'));

  it('does not stop at poor short endings while a better text is under way', () => {
    const model: Model = (text) =>
      text.length < 5 ? { ['abcde'.charAt(text.length)]: 0.9, '.': 0.1 } : { '.': 1 };
    assert.equal(run(model, 2).text, 'abcde.');
  });

  it('begins with the prefix, and does not pad the text to dilute its cost', () => {
    const model = table({ p: { '.': 0.9, a: 0.1 }, pa: { b: 0.5 } });
    assert.equal(run(model, 2, { prefix: idsOf('p') }).text, 'p.');
  });

  it('skips a token that is not allowed', () => {
    assert.equal(run(gardenPath, 1, { allows: (token) => token !== idsOf('a')[0] }).text, 'be.');
  });

  it('stops unfinished when no token is allowed', () => {
    assert.equal(run(gardenPath, 1, { allows: () => false }).ended, false);
  });

  it('stops unfinished at a loop, though an ending came second', () => {
    const { text, ended } = run((text) => ({ [text.length % 2 ? 'b' : 'a']: 0.9, '.': 0.1 }), 1);
    assert.deepEqual([text, ended], ['abababababab', false]);
  });

  it('stops unfinished at the length limit', () => {
    const { text, ended } = run((text) => ({ [String.fromCharCode(97 + text.length)]: 1 }), 1, {
      maxLength: 4,
    });
    assert.deepEqual([text, ended], ['abcd', false]);
  });
});

describe('loop detection', () => {
  const loops = (source: string, target: string) => loopDetector(idsOf(source))(idsOf(target));

  it('fires on a repeated token or phrase', () => {
    assert.ok(loops('xyz', `q${'a'.repeat(12)}`));
    assert.ok(loops('xyz', `q${'abcdefg'.repeat(4)}`));
  });

  it('stays silent on short runs, and on what the source repeats too', () => {
    assert.ok(!loops('xyz', 'qaaaaa'));
    assert.ok(!loops('xyz', 'abcdefg'.repeat(3)));
    assert.ok(!loops('no,'.repeat(8), 'nu,'.repeat(9)));
  });
});

describe('batches', () => {
  it('hold every item once, within the bounds on rows and tokens', () => {
    const lengths = fc.array(fc.integer({ min: 1, max: 512 }), { maxLength: 80, size: 'max' });
    const property = fc.property(lengths, fc.integer({ min: 1, max: 16 }), (items, width) => {
      const batches = batchByLength(items, (length) => length, width);
      assert.deepEqual(
        batches.flat(),
        items.toSorted((a, b) => b - a),
      );
      for (const batch of batches.filter(({ length }) => length > 1)) {
        assert.ok(batch.length * width <= 48);
        assert.ok(batch.length * width * paddedLength(Math.max(...batch)) <= 1_536);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  it('are full when sentences are short', () => {
    const batches = batchByLength(Array<number>(100).fill(20), (length) => length, 1);
    assert.deepEqual(
      batches.map(({ length }) => length),
      [48, 48, 4],
    );
  });
});
