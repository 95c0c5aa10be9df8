import { isDeepStrictEqual } from 'node:util';
import { EngineError } from '../../core/errors';
import { findGraphs } from '../marian/files';
import type { DevicePreference, InstalledModel } from '../model';
import type { WorkerHost } from '../process/worker-host';
import type { TranslationService } from '../service';
import { readModelJson } from '../model-files';
import { architectureOf } from '../t5/architecture';
import type { Device } from '../t5/network';
import { discardWeights, weightsHome } from '../weights/weight-file';
import { CPU, platformGpus, type Gpu } from './providers';
import { Trial } from './trial';
import { addVerdicts, readVerdicts, type Verdicts } from './verdicts';

interface Choice {
  device: Device;
  reason: string;
  /** For a GPU: what it made of the trial's sentences, and must go on making of them. */
  proof?: readonly string[];
}

export interface Loaded extends Choice {
  alphabet: string;
  /** Where the model runs if its GPU fails. */
  cpu: Device;
}

/** Loads the model on the first GPU that passes its trial, or else on the CPU. */
export async function loadOnBestDevice(
  host: WorkerHost<TranslationService>,
  model: InstalledModel,
  preference: DevicePreference,
  gpus: readonly Gpu[] = platformGpus(),
  cpuThreads?: number,
): Promise<Loaded> {
  const { cpu: wholeCpu, published, whyNoGpu } = await needsOf(model);
  const cpu = cpuThreads ? { ...wholeCpu, threads: cpuThreads } : wholeCpu;
  const load = async (choice: Choice): Promise<Loaded> => ({
    ...choice,
    cpu,
    ...(await host.call('load', { model, device: choice.device })),
  });
  if (preference === 'cpu') return load({ device: cpu, reason: 'The CPU was asked for.' });
  if (whyNoGpu && preference === 'gpu') throw new EngineError(whyNoGpu);
  if (whyNoGpu) return load({ device: cpu, reason: whyNoGpu });

  const race = preference === 'auto';
  const trial = new Trial(host, model, published, wholeCpu);
  const known = race ? await readVerdicts(model.derivedFolder) : {};
  const { winner, proof, faults, verdicts } = await tryInTurn(
    gpus,
    known,
    async (device, proven) => {
      const outcome = await trial.run(device, { race, proven });
      // A driver that failed may have left threads or damaged memory behind.
      if ('lost' in outcome) await host.unload();
      return outcome;
    },
  );
  const reason = [headline(winner, race), ...faults].join(' ');
  if (!winner && !race) throw new EngineError(`${reason} Set the device to auto or cpu.`);

  // First, so that a damaged model is never remembered as a GPU's fault.
  const loaded = await load({ device: winner?.device ?? cpu, reason, proof });
  if (race && Object.keys(verdicts).length > 0) {
    await addVerdicts(model.derivedFolder, verdicts);
    if (!winner) await discardWeights(weightsHome(model, 'fp32'));
  }
  return loaded;
}

async function needsOf(
  model: InstalledModel,
): Promise<{ cpu: Device; published: readonly string[]; whyNoGpu?: string }> {
  const config = await readModelJson(model, 'config.json');
  if (config.model_type !== 'marian') {
    return { cpu: CPU, published: architectureOf(model.name, config).trialTranslations };
  }
  const cpu: Device = findGraphs(model.folder, 'int8') ? CPU : { ...CPU, precision: 'fp32' };
  if (findGraphs(model.folder, 'fp32')) return { cpu, published: [] };
  const whyNoGpu =
    `${model.name} is quantised, so it runs only on the CPU. ` +
    'A GPU needs the full weights: add +full to a hub id.';
  return { cpu, published: [], whyNoGpu };
}

async function tryInTurn(
  gpus: readonly Gpu[],
  known: Verdicts,
  attempt: (device: Device, proven?: string[]) => ReturnType<Trial['run']>,
): Promise<{ winner?: Gpu; proof?: string[]; faults: string[]; verdicts: Verdicts }> {
  const faults = gpus.length > 0 ? [] : ['ONNX Runtime has no GPU provider for this platform.'];
  const verdicts: Verdicts = {};
  for (const gpu of gpus) {
    const earlier = known[gpu.device.provider];
    const outcome =
      earlier && 'lost' in earlier ? earlier : await attempt(gpu.device, earlier?.translations);
    const isNew = !('absent' in outcome) && !isDeepStrictEqual(outcome, earlier);
    if (isNew) verdicts[gpu.device.provider] = outcome;
    if ('translations' in outcome)
      return { winner: gpu, proof: outcome.translations, faults, verdicts };
    faults.push(`${gpu.label}: ${'lost' in outcome ? outcome.lost : outcome.absent}.`);
  }
  return { faults, verdicts };
}

function headline(winner: Gpu | undefined, race: boolean): string {
  if (!winner) return 'No GPU can be used.';
  return `${winner.label} translated the test text correctly${race ? ', faster than the CPU' : ''}.`;
}
