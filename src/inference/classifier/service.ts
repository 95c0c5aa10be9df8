import type { ModelInput, ModelOutput } from '../../core/people/classifier/model';
import type { InstalledModel } from '../model';
import { ClassifierNetwork } from './network';

interface ReadCall {
  base: InstalledModel;
  deltaPath: string;
  threads?: number;
  input: ModelInput;
}

let network: Promise<ClassifierNetwork> | undefined;

/** What the classifier's process does. One process serves one model. */
export const classifierService = {
  async read({ base, deltaPath, threads, input }: ReadCall): Promise<ModelOutput> {
    network ??= ClassifierNetwork.load(base, deltaPath, threads).catch((error: unknown) => {
      network = undefined;
      throw error;
    });
    return (await network).read(input);
  },
};

export type ClassifierService = typeof classifierService;
