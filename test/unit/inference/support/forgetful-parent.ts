import { join } from 'node:path';
import { WorkerHost } from '../../../../src/inference/process/worker-host';
import type { SampleService } from './sample-worker';

/** Prints its worker's id and never disposes of it. With `busy`, it leaves a call waiting. */
async function main(): Promise<void> {
  const host = new WorkerHost<SampleService>({ script: join(__dirname, 'sample-worker.ts') });
  if (process.argv.includes('busy')) void host.call('wait', undefined);
  process.stdout.write(String(await host.call('pid', undefined)));
}

void main();
