import { join } from 'node:path';
import { EngineError } from '../../core/errors';
import { packageRoot } from '../../host/resources';
import type { InputOf, ResultOf, Service } from './messages';
import { STOPPED, WorkerCrash, WorkerHang, WorkerProcess } from './worker-process';

export interface HostSettings {
  /** A module that calls `serve`. */
  script: string;
  /** The process ends, and frees its memory, after this long without a call. */
  idleMs?: number;
  /** From 0 to 19. The higher it is, the more readily the process gives way to others. */
  niceness?: number;
  /** Told once for each death after which a call is tried again. */
  onRestart?(cause: string): void;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** A crash is an expected answer: it is thrown as `WorkerCrash`, with no report or retry. */
  mayCrash?: boolean;
  /** A process that falls silent is ended, and `WorkerHang` thrown. */
  mayHang?: boolean;
}

const IDLE_MS = 10 * 60_000;
const TWICE =
  'It did so twice in a row, which most often means too little memory. ' +
  'Close other programs or choose a smaller model, and try again.';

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
  private reported: WorkerCrash | undefined;
  private disposed = false;

  constructor(private readonly settings: HostSettings) {}

  /** If the process dies under the call, a new one is tried once. */
  async call<Name extends keyof Methods & string>(
    method: Name,
    input: InputOf<Methods[Name]>,
    { signal, mayCrash = false, mayHang }: CallOptions = {},
  ): Promise<ResultOf<Methods[Name]>> {
    const attempt = async () => {
      signal?.throwIfAborted();
      const worker = this.running();
      return (await worker.call(method, input, signal, mayHang).catch((error: unknown) => {
        // Not waited for: a driver may keep even a killed process from ending.
        if (error instanceof WorkerHang && this.worker === worker) void this.unload();
        throw error;
      })) as ResultOf<Methods[Name]>;
    };
    clearTimeout(this.idleTimer);
    this.calls++;
    try {
      return await attempt();
    } catch (error) {
      if (mayCrash || !(error instanceof WorkerCrash)) throw error;
      if (error !== this.reported) this.settings.onRestart?.(error.message);
      this.reported = error;
      return await attempt().catch((again: unknown) => {
        throw again instanceof WorkerCrash ? new EngineError(`${again.message} ${TWICE}`) : again;
      });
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
    if (this.disposed) throw new EngineError(STOPPED);
    if (this.worker) return this.worker;
    const worker = (this.worker = new WorkerProcess(this.settings.script));
    if (this.settings.niceness) worker.lowerPriority(this.settings.niceness);
    void worker.ended.then(() => {
      if (this.worker === worker) this.worker = undefined;
    });
    return worker;
  }
}
