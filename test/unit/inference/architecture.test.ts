import assert from 'node:assert/strict';
import { architectureOf } from '../../../src/inference/t5/architecture';
import { SMALL_CONFIG } from './support/configs';

describe('choosing graphs by config', () => {
  const nameFor = (change: object) => architectureOf('mine', { ...SMALL_CONFIG, ...change }).name;

  it('goes by shape, not by name', () => {
    assert.equal(nameFor({ dropout_rate: 0.3, num_decoder_layers: null }), 't5-small');
    assert.equal(nameFor({ d_model: 768, d_ff: 3072, num_heads: 12, num_layers: 12 }), 't5-base');
  });

  for (const [change, cause] of [
    [{ model_type: 'marian' }, /model_type is marian, not t5/],
    [{ feed_forward_proj: 'gated-gelu' }, /feed_forward_proj is gated-gelu, not relu/],
    [{ tie_word_embeddings: false }, /tie_word_embeddings is false/],
    [{ num_decoder_layers: 2 }, /num_decoder_layers is 2, not 6/],
    [{ d_model: 1024 }, /cannot run mine: its d_model is 1024.*t5-small or t5-base/],
  ] as const) {
    it(`refuses ${JSON.stringify(change)}`, () => {
      assert.throws(() => nameFor(change), { name: 'EngineError', message: cause });
    });
  }
});
