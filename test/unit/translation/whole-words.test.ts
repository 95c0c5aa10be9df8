import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findAll, findWhole } from '../../../src/core/translation/words';

describe('whole words', () => {
  it('are found beside marks, but not inside a longer word', () => {
    const starts = (text: string, words: string) =>
      findWhole(text, words).map(({ start }) => start);
    assert.deepEqual(starts('Ana, Anatol, șAna și (Ana)', 'Ana'), [0, 22]);
    assert.deepEqual(starts('la la la', 'la la'), [0]);
    assert.deepEqual(starts('ala la la', 'la la'), [4]);
    assert.deepEqual(starts('Ana', ''), []);
  });

  it('are those that one pattern with both edges finds', () => {
    const unit = fc.constantFrom('a', 'A', 'ș', '\u0301', '1', ' ', '.', '[', '𝐀', '😀');
    const edge = '[\\p{L}\\p{M}\\p{N}]';
    fc.assert(
      fc.property(
        fc.string({ unit, minLength: 8, maxLength: 30 }),
        fc.string({ unit, minLength: 1, maxLength: 2 }),
        fc.constantFrom('' as const, 'i' as const),
        (text, words, flags) => {
          const pattern = `(?<!${edge})${words.replace(/[.[]/g, '\\$&')}(?!${edge})`;
          assert.deepEqual(
            findWhole(text, words, flags),
            findAll(text, new RegExp(pattern, `gu${flags}`)),
          );
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  });
});
