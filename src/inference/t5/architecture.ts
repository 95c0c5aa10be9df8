import { EngineError } from '../../core/errors';
import { readResource } from '../../host/resources';
import type { AlignmentHead } from '../decoding/sentence-task';
import type { JsonObject } from '../model-files';

/** An entry of `models/graphs/t5.json`. Its name is the folder of its graphs. */
export interface Architecture {
  name: string;
  shape: Record<'d_model' | 'd_kv' | 'd_ff' | 'num_heads' | 'num_layers' | 'vocab_size', number>;
  alignmentHeads: AlignmentHead[];
  /** What the published checkpoint makes of `TRIAL_SENTENCES` at full precision. */
  trialTranslations: string[];
}

/** Built into every graph. They are T5's defaults, so a config may leave them out. */
const FIXED: JsonObject = {
  feed_forward_proj: 'relu',
  tie_word_embeddings: true,
  scale_decoder_outputs: true,
  relative_attention_num_buckets: 32,
  relative_attention_max_distance: 128,
  layer_norm_epsilon: 1e-6,
  decoder_start_token_id: 0,
  eos_token_id: 1,
};

/** The graphs that fit a model's `config.json`. */
export function architectureOf(name: string, config: JsonObject): Architecture {
  const known = JSON.parse(readResource('graphs/t5.json')) as Architecture[];
  const compared = known.map((each) => ({ each, differences: differencesFrom(each, config) }));
  const [closest] = compared.toSorted((a, b) => a.differences.length - b.differences.length);
  if (config.model_type === 't5' && closest?.differences.length === 0) return closest.each;
  const cause =
    config.model_type === 't5'
      ? closest?.differences.join(', ')
      : `model_type is ${String(config.model_type)}, not t5`;
  const names = known.map((each) => each.name).join(' or ');
  throw new EngineError(
    `Genus cannot run ${name}: its ${cause}. Choose a model with the architecture of ${names}.`,
  );
}

function differencesFrom({ shape }: Architecture, config: JsonObject): string[] {
  const defaults: JsonObject = { ...FIXED, num_decoder_layers: config.num_layers };
  return Object.entries({ ...shape, num_decoder_layers: shape.num_layers, ...FIXED })
    .map(([key, expected]) => ({ key, expected, found: config[key] ?? defaults[key] }))
    .filter(({ expected, found }) => found !== expected)
    .map(({ key, expected, found }) => `${key} is ${String(found)}, not ${String(expected)}`);
}
