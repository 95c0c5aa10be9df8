export const SMALL_CONFIG = {
  model_type: 't5',
  d_model: 512,
  d_kv: 64,
  d_ff: 2048,
  num_heads: 8,
  num_layers: 6,
  vocab_size: 32128,
};
