import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Service, Setting } from './service';
import type { Fault } from './target';

/** A case that waits for ever uses no processor. */
const LONGEST_WAIT_SECONDS = 300;

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The worker hung or died. */
export class Stopped {
  /** `cases` counts those of the request that were started. The last one is to blame. */
  constructor(
    readonly fault: Fault,
    readonly cases: number,
  ) {}
}

/** Runs cases in a thread that can be stopped, so that a hang is a finding like any other. */
export class Judge {
  private readonly started = new Int32Array(new SharedArrayBuffer(4));
  private worker?: Worker;

  /** `hangSeconds` counts processor time, which a busy machine does not stretch. */
  constructor(
    private readonly script: string,
    private readonly setting: Omit<Setting, 'started'>,
    private readonly hangSeconds: number,
  ) {}

  async ask<Method extends keyof Service>(
    method: Method,
    ...given: Parameters<Service[Method]>
  ): Promise<Awaited<ReturnType<Service[Method]>> | Stopped> {
    const worker = (this.worker ??= await this.start());
    const before = Atomics.load(this.started, 0);
    const answered = new AbortController();
    const answer = once(worker, 'message').then(
      ([value]) => ({ value: value as Awaited<ReturnType<Service[Method]>> }),
      (error: unknown): Fault => ({ kind: 'it ends the process', detail: String(error) }),
    );
    worker.postMessage([method, ...given]);
    const result = await Promise.race([answer, this.watchForHang(answered.signal)]);
    answered.abort();
    if ('value' in result) return result.value;
    await this.stop();
    return new Stopped(result, Atomics.load(this.started, 0) - before);
  }

  async stop(): Promise<void> {
    await this.worker?.terminate();
    this.worker = undefined;
  }

  private watchForHang(signal: AbortSignal): Promise<Fault> {
    const look = () => ({
      ...{ cases: Atomics.load(this.started, 0) },
      ...{ cpu: cpuSeconds(), wall: Date.now() / 1000 },
    });
    let last = look();
    return new Promise((resolve) => {
      const watch = setInterval(() => {
        const now = look();
        if (now.cases !== last.cases) last = now;
        if (now.cpu - last.cpu > this.hangSeconds || now.wall - last.wall > LONGEST_WAIT_SECONDS) {
          resolve({ kind: 'it hangs', detail: `No answer after ${this.hangSeconds} s.` });
        }
      }, 200);
      signal.addEventListener('abort', () => clearInterval(watch));
    });
  }

  private async start(): Promise<Worker> {
    const worker = new Worker(this.script, {
      workerData: { ...this.setting, started: this.started } satisfies Setting,
      execArgv: [],
      // The stack is as small as that of a process's main thread.
      resourceLimits: { maxOldGenerationSizeMb: 2048, stackSizeMb: 1.2 },
    });
    await once(worker, 'message');
    return worker;
  }
}
