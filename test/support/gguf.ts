import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { readModelJson } from '../../src/inference/model-files';
import { openSafetensors } from '../../src/inference/weights/safetensors';
import type { FloatTensor } from '../../src/inference/weights/tensor';

interface TokenizerFile {
  added_tokens: { id: number }[];
  model: { vocab: Record<string, number>; merges: string[] };
}

const TYPE = { uint32: 4, int32: 5, float32: 6, text: 8, list: 9 };
const [NORMAL_TOKEN, CONTROL_TOKEN] = [1, 3];
const ALIGNMENT = 32;
const LAYER_TENSORS = {
  attn_norm: 'input_layernorm',
  attn_q: 'self_attn.q_proj',
  attn_k: 'self_attn.k_proj',
  attn_v: 'self_attn.v_proj',
  attn_output: 'self_attn.o_proj',
  ffn_norm: 'post_attention_layernorm',
  ffn_gate: 'mlp.gate_proj',
  ffn_up: 'mlp.up_proj',
  ffn_down: 'mlp.down_proj',
};

const uint32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const uint64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const text = (value: string) =>
  Buffer.concat([uint64(Buffer.byteLength(value)), Buffer.from(value)]);
const typed = (type: number, ...parts: Buffer[]) => Buffer.concat([uint32(type), ...parts]);
const list = (type: number, items: Buffer[]) =>
  typed(TYPE.list, uint32(type), uint64(items.length), Buffer.concat(items));

/** Writes SmolLM2, a Llama with tied embeddings, in llama.cpp's format, as 32-bit floats. */
export async function writeGguf(folder: string, path: string): Promise<void> {
  const config = await readModelJson({ folder }, 'config.json');
  const weights = await openSafetensors(join(folder, 'model.safetensors'));
  const headSize = Number(config.hidden_size) / Number(config.num_attention_heads);
  const names = [
    ['token_embd', 'embed_tokens'],
    ['output_norm', 'norm'],
    ...Array.from({ length: Number(config.num_hidden_layers) }).flatMap((_, layer) =>
      Object.entries(LAYER_TENSORS).map(([to, from]) => [
        `blk.${layer}.${to}`,
        `layers.${layer}.${from}`,
      ]),
    ),
  ];
  const values: Float32Array[] = [];
  const index: Buffer[] = [];
  let offset = 0;
  for (const [name = '', stored] of names) {
    const tensor = await weights.read(`model.${stored}.weight`);
    values.push(/attn_[qk]$/.test(name) ? interleaved(tensor, headSize) : tensor.values);
    const sizes = tensor.shape.toReversed().map(uint64);
    index.push(text(`${name}.weight`), uint32(sizes.length), ...sizes, uint32(0), uint64(offset));
    offset += tensor.values.byteLength;
  }
  const facts = Object.entries(await factsOf(folder, config));
  const header = Buffer.concat([
    ...[Buffer.from('GGUF'), uint32(3), uint64(names.length), uint64(facts.length)],
    ...facts.flatMap(([key, value]) => [text(key), value]),
    ...index,
  ]);
  const padding = Buffer.alloc((ALIGNMENT - (header.length % ALIGNMENT)) % ALIGNMENT);
  const file = await open(path, 'w');
  await file.writev([header, padding, ...values]).finally(() => file.close());
}

async function factsOf(folder: string, config: Record<string, unknown>) {
  const file = (await readModelJson({ folder }, 'tokenizer.json')) as unknown as TokenizerFile;
  const tokens = Object.entries(file.model.vocab).sort(([, a], [, b]) => a - b);
  const controls = new Set(file.added_tokens.map(({ id }) => id));
  const kinds = tokens.map(([, id]) => uint32(controls.has(id) ? CONTROL_TOKEN : NORMAL_TOKEN));
  const whole = (key: string) => typed(TYPE.uint32, uint32(Number(config[key])));
  const real = (key: string) =>
    typed(TYPE.float32, Buffer.from(Float32Array.of(Number(config[key])).buffer));
  return {
    'general.architecture': typed(TYPE.text, text('llama')),
    'llama.block_count': whole('num_hidden_layers'),
    'llama.context_length': whole('max_position_embeddings'),
    'llama.embedding_length': whole('hidden_size'),
    'llama.feed_forward_length': whole('intermediate_size'),
    'llama.attention.head_count': whole('num_attention_heads'),
    'llama.attention.head_count_kv': whole('num_key_value_heads'),
    'llama.attention.layer_norm_rms_epsilon': real('rms_norm_eps'),
    'llama.rope.freq_base': real('rope_theta'),
    'tokenizer.ggml.model': typed(TYPE.text, text('gpt2')),
    'tokenizer.ggml.pre': typed(TYPE.text, text('smollm')),
    'tokenizer.ggml.tokens': list(
      TYPE.text,
      tokens.map(([token]) => text(token)),
    ),
    'tokenizer.ggml.token_type': list(TYPE.int32, kinds),
    'tokenizer.ggml.merges': list(TYPE.text, file.model.merges.map(text)),
    'tokenizer.ggml.bos_token_id': whole('bos_token_id'),
    'tokenizer.ggml.eos_token_id': whole('eos_token_id'),
  };
}

/** Transformers rotates the two halves of a head against each other, and llama.cpp its neighbours. */
function interleaved({ shape: [rows = 0, columns = 0], values }: FloatTensor, headSize: number) {
  const result = new Float32Array(values.length);
  for (let row = 0; row < rows; row++) {
    const inHead = row % headSize;
    const from = row - inHead + Math.floor(inHead / 2) + ((inHead % 2) * headSize) / 2;
    result.set(values.subarray(from * columns, (from + 1) * columns), row * columns);
  }
  return result;
}
