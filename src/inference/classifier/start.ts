import type { ClassifierModel } from '../../core/people/classifier/model';
import { resourcePath } from '../../host/resources';
import type { InstalledModel } from '../model';
import { WorkerHost, workerScript, type HostSettings } from '../process/worker-host';
import type { ClassifierService } from './service';

/** The name of its base weights in the model store. */
export const CLASSIFIER = 'classifier';

export interface RunningClassifier {
  read: ClassifierModel;
  dispose(): Promise<void>;
}

interface ClassifierOptions extends Pick<HostSettings, 'niceness'> {
  deltaPath?: string;
  threads?: number;
}

/** The classifier in a process of its own, which starts with the first window it is given. */
export function startClassifier(
  base: InstalledModel,
  {
    deltaPath = resourcePath('classifier/delta.safetensors'),
    niceness,
    threads,
  }: ClassifierOptions = {},
): RunningClassifier {
  const host = new WorkerHost<ClassifierService>({
    script: workerScript('classifier/worker.ts', 'classifier.js'),
    niceness,
  });
  return {
    read: (input) => host.call('read', { base, deltaPath, threads, input }),
    dispose: () => host.dispose(),
  };
}
