import { EngineError, messageOf } from '../../core/errors';
import type { InstalledModel } from '../model';
import { readModelFile, readModelJson } from '../model-files';
import { createSession, type Session } from '../runtime/session';
import type { Device } from '../t5/network';
import { withAttentionOutputs } from './attention-outputs';
import { findGraphs } from './files';

export interface Network {
  encoder: Session;
  decoder: Session;
  layers: number;
  heads: number;
  headSize: number;
  /** The most tokens that either side can hold. */
  positions: number;
  /** The token that the decoder starts from, which also pads. */
  start: number;
}

export async function loadNetwork(model: InstalledModel, device: Device): Promise<Network> {
  const config = await readModelJson(model, 'config.json');
  const number = (key: string): number => {
    if (Number.isInteger(config[key])) return Number(config[key]);
    throw new EngineError(`Genus cannot run ${model.name}: its config.json gives no ${key}.`);
  };
  const [layers, heads] = [number('decoder_layers'), number('decoder_attention_heads')];
  const graphs = findGraphs(model.folder, device.precision);
  if (!graphs) throw new EngineError(`${model.name} lacks its graphs. Install it again.`);

  const open = async (file: string, prepare = (bytes: Uint8Array) => bytes): Promise<Session> => {
    const graph = await readModelFile(model, file, prepare);
    // Exported graphs work out their shapes on the CPU, whatever the provider.
    return createSession(graph, { provider: device.provider, threads: device.threads }).catch(
      (error: unknown) => {
        throw new EngineError(`Cannot load ${file} of ${model.name}: ${messageOf(error)}`);
      },
    );
  };
  const [encoder, decoder] = graphs;
  return {
    layers,
    heads,
    headSize: number('d_model') / heads,
    positions: number('max_position_embeddings'),
    start: number('decoder_start_token_id'),
    encoder: await open(encoder),
    decoder: await open(decoder, (bytes) => withAttentionOutputs(bytes, layers) ?? bytes)
      // Word links are a help, not a need.
      .catch(() => open(decoder)),
  };
}
