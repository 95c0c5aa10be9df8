import { EngineError } from '../core/errors';
import type { EngineSettings, InstalledModel, RunningEngine } from './model';
import { WorkerHost, workerScript } from './process/worker-host';
import type { Placement, TranslationService } from './service';

/** Loads a model in a child process. Throws `EngineError` if it cannot run. */
export async function startEngine(
  model: InstalledModel,
  settings: EngineSettings,
): Promise<RunningEngine> {
  if (settings.device === 'gpu') throw new EngineError('No GPU can run the model.');
  const script = workerScript('worker.ts', 'worker.js');
  const host = new WorkerHost<TranslationService>({ script, onRestart: settings.onRestart });
  const placement: Placement = { model, device: { provider: 'cpu', precision: 'int8' } };
  try {
    const alphabet = new Set((await host.call('load', placement)).alphabet);
    return {
      device: { ...placement.device, reason: 'No GPU was tried.' },
      canRead: (character) => alphabet.has(character) || /^[^\S\uFEFF]$/.test(character),
      translate: (requests, { beam, signal } = {}) =>
        host.call('translate', { ...placement, requests, beam }, { signal }),
      dispose: () => host.dispose(),
    };
  } catch (error) {
    await host.dispose();
    throw error;
  }
}
