import { parentPort, workerData } from 'node:worker_threads';
import { makeCase } from './cases';
import { readSamples } from './samples';
import { shrink } from './shrink';
import { runCase, type Case, type Fault, type Outcome, type Target } from './target';

// The worker thread's side of judge.ts.

export interface Setting {
  seed: string;
  /** Where sample files may be. */
  folders: readonly string[];
  /** One number, which grows with each case that is started. */
  started: Int32Array;
}

export interface Batch {
  cases: number;
  /** The cases that the product did not refuse. */
  taken: number;
  faults: (Case & Fault)[];
}

export interface Service {
  /** Cases are numbered from 0 for each target. */
  caseOf(name: string, number: number): Promise<Case>;
  runFrom(name: string, number: number): Promise<Batch>;
  run(name: string, trial: Case): Promise<Outcome>;
  shrink(name: string, failing: Case & Fault): Promise<Case & Fault>;
}

/** On a busy machine, a message for each case would cost more than the case. */
const BATCH_MILLISECONDS = 500;

export function serve(targets: Record<string, Target>): void {
  const service = createService(targets, workerData as Setting);
  parentPort?.on('message', async ([method, name, given]: [keyof Service, string, never]) => {
    parentPort?.postMessage(await service[method](name, given));
  });
  parentPort?.postMessage('ready');
}

function createService(targets: Record<string, Target>, setting: Setting): Service {
  const samples = new Map<string, string[]>();
  const targetOf = (name: string) => {
    const target = targets[name];
    if (!target) throw new RangeError(`There is no target named "${name}".`);
    return target;
  };
  const service: Service = {
    caseOf(name, number) {
      const own = samples.get(name) ?? readSamples(targetOf(name), setting.folders);
      samples.set(name, own);
      return Promise.resolve(makeCase(targetOf(name), `${setting.seed} ${name} ${number}`, own));
    },
    run(name, trial) {
      Atomics.add(setting.started, 0, 1);
      return runCase(targetOf(name), trial);
    },
    async runFrom(name, number) {
      const batch: Batch = { cases: 0, taken: 0, faults: [] };
      for (const end = Date.now() + BATCH_MILLISECONDS; Date.now() < end;) {
        const trial = await service.caseOf(name, number + batch.cases++);
        const outcome = await service.run(name, trial);
        if (outcome !== 'refused') batch.taken++;
        if (typeof outcome !== 'string') batch.faults.push({ ...trial, ...outcome });
      }
      return batch;
    },
    async shrink(name, failing) {
      let smallest = failing;
      await shrink(failing, async (trial) => {
        const outcome = await service.run(name, trial);
        if (typeof outcome === 'string' || outcome.kind !== failing.kind) return false;
        smallest = { ...trial, ...outcome };
        return true;
      });
      return smallest;
    },
  };
  return service;
}
