import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { InputError } from '../../../../src/core/errors';
import { serve } from '../../../../src/inference/process/serve';

let cancelled = 0;

const service = {
  pid: async () => process.pid,
  echo: async (values: Float32Array) => values,
  environment: async (name: string) => process.env[name],
  cancelled: async () => cancelled,
  /** Starts a process that shares this one's pipes and outlives it, as a driver may. */
  startHelper: async () =>
    spawn(process.execPath, ['-e', 'setTimeout(Object, 120_000)'], { stdio: 'inherit' }).pid,
  async fail(badInput: boolean): Promise<void> {
    throw badInput ? new InputError('bad input') : new TypeError('bad luck');
  },
  /** Dies unless the marker file exists, and creates it. With no marker it always dies. */
  async crash(marker: string | undefined): Promise<string> {
    if (marker && existsSync(marker)) return 'survived';
    if (marker) writeFileSync(marker, '');
    process.kill(process.pid, 'SIGKILL');
    return new Promise(() => undefined);
  },
  /** Gives what the process sends next by itself. */
  nextMessage: () =>
    new Promise<unknown>((resolve) => {
      const { send } = process;
      process.send = (message: unknown) => {
        process.send = send;
        resolve(message);
        return true;
      };
    }),
  async wait(_: undefined, signal: AbortSignal): Promise<void> {
    // Outlives the channel to the parent, as a busy worker would.
    setInterval(() => undefined, 1_000);
    await once(signal, 'abort');
    cancelled++;
  },
};

export type SampleService = typeof service;

serve(service);
