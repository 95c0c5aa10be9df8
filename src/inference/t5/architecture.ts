import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { EngineError, messageOf } from '../../core/errors';
import { readResource } from '../../host/resources';
import type { InstalledModel } from '../model';

/** A cross-attention head that looks at the source word being translated. */
export interface AlignmentHead {
  layer: number;
  head: number;
  /** 0 if it does so as a token is written, 1 if as that token is read back. */
  delay: number;
}

/** An entry of `models/graphs/t5.json`. Its name is the folder of its graphs. */
export interface Architecture {
  name: string;
  shape: Record<'d_model' | 'd_kv' | 'd_ff' | 'num_heads' | 'num_layers' | 'vocab_size', number>;
  alignmentHeads: AlignmentHead[];
  /** What the published checkpoint makes of `TRIAL_SENTENCES` at full precision. */
  trialTranslations: string[];
}

type Config = Record<string, unknown>;

/** Built into every graph. They are T5's defaults, so a config may leave them out. */
const FIXED: Config = {
  feed_forward_proj: 'relu',
  tie_word_embeddings: true,
  scale_decoder_outputs: true,
  relative_attention_num_buckets: 32,
  relative_attention_max_distance: 128,
  layer_norm_epsilon: 1e-6,
  decoder_start_token_id: 0,
  eos_token_id: 1,
};

export async function readModelJson(model: InstalledModel, file: string): Promise<Config> {
  const path = join(model.folder, file);
  try {
    const parsed: unknown = JSON.parse(new TextDecoder().decode(await readFile(path)));
    if (typeof parsed !== 'object' || !parsed) throw new Error('it holds no JSON object');
    return parsed as Config;
  } catch (error) {
    throw new EngineError(`Cannot read ${path}: ${messageOf(error)}. Install the model again.`);
  }
}

/** The graphs that fit a model's `config.json`. */
export function architectureOf(name: string, config: Config): Architecture {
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

function differencesFrom({ shape }: Architecture, config: Config): string[] {
  const defaults: Config = { ...FIXED, num_decoder_layers: config.num_layers };
  return Object.entries({ ...shape, num_decoder_layers: shape.num_layers, ...FIXED })
    .map(([key, expected]) => ({ key, expected, found: config[key] ?? defaults[key] }))
    .filter(({ expected, found }) => found !== expected)
    .map(({ key, expected, found }) => `${key} is ${String(found)}, not ${String(expected)}`);
}
