import { join } from 'node:path';
import { readResource } from '../../host/resources';
import type { InstalledModel } from '../model';
import { createSession, type Session, type SessionSettings } from '../runtime/session';
import { withDelta } from '../weights/delta';
import { openEmbeddings, type Embed } from '../weights/embeddings';
import { parseLayout } from '../weights/layout';
import { openSafetensors } from '../weights/safetensors';
import type { TensorSource } from '../weights/tensor';
import { ensureWeights, weightsHome } from '../weights/weight-file';
import type { Architecture } from './architecture';

export interface Device extends Omit<SessionSettings, 'weightFolder'> {
  precision: 'int8' | 'fp32';
}

/** A model's two graphs, loaded on one device. */
export interface Network {
  architecture: Architecture;
  embed: Embed;
  encoder: Session;
  decoder: Session;
}

/** A checkpoint stores its tied embeddings under any one of these names. */
const EMBEDDINGS = [
  'shared.weight',
  'encoder.embed_tokens.weight',
  'decoder.embed_tokens.weight',
  'lm_head.weight',
];

export async function loadNetwork(
  model: InstalledModel,
  architecture: Architecture,
  device: Device,
): Promise<Network> {
  const graphs = `${architecture.name}/${device.precision}`;
  const layout = parseLayout(readResource(`graphs/${graphs}/layout.tsv`));
  const base = withTiedEmbeddings(await openSafetensors(join(model.folder, 'model.safetensors')));
  const source = model.delta ? await withDelta(base, model.delta) : base;
  const home = weightsHome(model, device.precision);
  const weightFolder = await ensureWeights(home, layout, source);
  return {
    architecture,
    embed: openEmbeddings(weightFolder, layout, 'shared.weight'),
    encoder: await createSession(`${graphs}/encoder.onnx`, { ...device, weightFolder }),
    decoder: await createSession(`${graphs}/decoder.onnx`, { ...device, weightFolder }),
  };
}

function withTiedEmbeddings(source: TensorSource): TensorSource {
  const stored = (name: string): string =>
    EMBEDDINGS.includes(name) ? (EMBEDDINGS.find((each) => source.has(each)) ?? name) : name;
  return {
    identity: source.identity,
    has: (name) => source.has(stored(name)),
    read: (name) => source.read(stored(name)),
  };
}
