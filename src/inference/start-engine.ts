import { constants } from 'node:os';
import { InputError } from '../core/errors';
import { loadOnBestDevice } from './devices/choose-device';
import { platformGpus } from './devices/providers';
import { HostedEngine } from './hosted-engine';
import { threadsPerLane } from './lanes';
import { languagesOf, whyNotInto } from './languages';
import type { EngineSettings, InstalledModel, RunningEngine } from './model';
import { WorkerHost, workerScript } from './process/worker-host';
import type { TranslationService } from './service';
import { withTraining } from './t5/training';

/** Loads a model in a child process. Throws `EngineError` if it cannot run. */
export async function startEngine(
  installed: InstalledModel,
  settings: EngineSettings,
): Promise<RunningEngine> {
  const { target, untrained, bulk, lowPriority, onRestart } = settings;
  const languages = await languagesOf(installed);
  const refusal = target && whyNotInto(target, { name: installed.name, languages });
  if (refusal) throw new InputError(refusal);
  const language = target?.code ?? languages[0];
  const model = { ...(untrained ? installed : withTraining(installed)), language };
  const script = workerScript('worker.ts', 'worker.js');
  const niceness = lowPriority ? constants.priority.PRIORITY_BELOW_NORMAL : 0;
  const createHost = () => new WorkerHost<TranslationService>({ script, niceness, onRestart });
  const host = createHost();
  const threads = bulk ? threadsPerLane() : undefined;
  try {
    const loaded = await loadOnBestDevice(host, model, settings.device, platformGpus(), threads);
    return new HostedEngine(host, model, settings, loaded, threads ? createHost() : undefined);
  } catch (error) {
    await host.dispose();
    throw error;
  }
}
