import { join } from 'node:path';
import { EngineError } from '../../core/errors';
import { packageRoot } from '../../host/resources';
import type { InputOf, ResultOf, Service } from './messages';
import { WorkerCrash, WorkerProcess } from './worker-process';

export interface HostSettings {
  /** A module that calls `serve`. */
  script: string;
  /** The process ends, and frees its memory, after this long without a call. */
  idleMs?: number;
  lowPriority?: boolean;
  /** Told once for each death, except of a process that only ran a call with `mayCrash`. */
  onRestart?(cause: string): void;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** A crash is an expected answer: it is thrown as `WorkerCrash`, with no report or retry. */
  mayCrash?: boolean;
}

const IDLE_MS = 10 * 60_000;

/** A worker's bundle in `dist`, or its source in `src/inference` when Genus runs from source. */
export function workerScript(source: string, bundle: string): string {
  return __filename.endsWith('.ts')
    ? join(packageRoot, 'src', 'inference', source)
    : join(packageRoot, 'dist', bundle);
}

/**
 * Calls a service in a child process, which starts on demand. Any call may meet a fresh process,
 * so its input must say all that the service needs.
 */
export class WorkerHost<Methods extends Service<Methods>> {
  private worker: WorkerProcess | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  private calls = 0;
  private crashExpected = false;
  private disposed = false;

  constructor(private readonly settings: HostSettings) {}

  /** If the process dies under the call, a new one is tried once. */
  async call<Name extends keyof Methods & string>(
    method: Name,
    input: InputOf<Methods[Name]>,
    { signal, mayCrash = false }: CallOptions = {},
  ): Promise<ResultOf<Methods[Name]>> {
    const attempt = async () => {
      signal?.throwIfAborted();
      this.crashExpected = mayCrash;
      return (await this.running().call(method, input, signal)) as ResultOf<Methods[Name]>;
    };
    clearTimeout(this.idleTimer);
    this.calls++;
    try {
      return await attempt();
    } catch (error) {
      if (mayCrash || !(error instanceof WorkerCrash)) throw error;
      return await attempt();
    } finally {
      if (--this.calls === 0) {
        const { idleMs = IDLE_MS } = this.settings;
        this.idleTimer = setTimeout(() => void this.unload(), idleMs).unref();
      }
    }
  }

  /** Ends the process. The next call starts another. */
  async unload(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.stop();
  }

  dispose(): Promise<void> {
    this.disposed = true;
    clearTimeout(this.idleTimer);
    return this.unload();
  }

  private running(): WorkerProcess {
    if (this.disposed) throw new EngineError('The inference process was stopped.');
    if (this.worker) return this.worker;
    const worker = (this.worker = new WorkerProcess(this.settings.script));
    if (this.settings.lowPriority) worker.lowerPriority();
    void worker.ended.then((crash) => {
      if (this.worker === worker) this.worker = undefined;
      if (crash && !this.crashExpected) this.settings.onRestart?.(crash.message);
    });
    return worker;
  }
}
