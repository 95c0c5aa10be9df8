import assert from 'node:assert/strict';
import { PreTrainedTokenizer } from '@huggingface/transformers';
import fc from 'fast-check';
import { createSplitter } from '../../../src/inference/decoding/unigram';

const PIECES = Object.entries({
  ...{ '▁': -2, a: -3, b: -4, f: -5, i: -5, '𐐀': -6 },
  ...{ '▁a': -4.5, ab: -6, '▁ab': -9, ba: -7, fi: -8, abba: -12 },
});

describe('splitting a word into pieces', () => {
  const split = createSplitter(PIECES);

  it('takes the likeliest way, and not the longest piece', () => {
    assert.deepEqual(split('ab'), ['▁', 'ab']);
  });

  it('makes one piece of a run of unknown characters', () => {
    assert.deepEqual(split('a😀жb'), ['▁a', '😀ж', 'b']);
  });

  it('splits as the Hugging Face tokenizer does', () => {
    const library = new PreTrainedTokenizer(
      {
        normalizer: { type: 'Precompiled' },
        pre_tokenizer: {
          type: 'Sequence',
          pretokenizers: [
            { type: 'WhitespaceSplit' },
            { type: 'Metaspace', replacement: '▁', add_prefix_space: true },
          ],
        },
        ...{ post_processor: null, decoder: null, added_tokens: [] },
        model: { type: 'Unigram', unk_id: 0, vocab: [[' ', 0], ...PIECES] },
      },
      {},
    );
    const unit = fc.constantFrom(...'aaabbbﬁ𐐀😀ж\u200B\u0007');
    const property = fc.property(fc.string({ unit, maxLength: 12 }), (word) => {
      assert.deepEqual(split(word), library.tokenize(word));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
