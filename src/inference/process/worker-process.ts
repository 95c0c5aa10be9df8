import { fork, type ChildProcess } from 'node:child_process';
import { createRequire } from 'node:module';
import { Socket } from 'node:net';
import { getPriority, setPriority } from 'node:os';
import { EngineError, InputError } from '../../core/errors';
import type { HostMessage, WorkerMessage } from './messages';

/** The process ended while a call was waiting for it. */
export class WorkerCrash extends EngineError {}

/** The process has given no sign of life for too long. */
export class WorkerHang extends EngineError {}

/** The process ended while it loaded its libraries, as any other would. */
export class CannotStart extends EngineError {
  constructor(detail: string) {
    const remedy = process.platform === 'win32' ? ", and Microsoft's Visual C++ runtime" : '';
    super(
      `ONNX Runtime, which runs the models, cannot be loaded (${detail}). ` +
        `Install Genus for ${process.platform}-${process.arch} again${remedy}. ` +
        'Marking by cues and translating with a chat server work without it.',
    );
  }
}

interface Waiter {
  resolve(result: unknown): void;
  reject(error: unknown): void;
  noteLife(): void;
}

export const STOPPED = 'The inference process was stopped. Try again.';

const KILLED = ['SIGKILL', 'SIGTERM'];
const KEPT_LOG_LENGTH = 2_000;
const GRACE_MS = 2_000;
const LAST_WORDS_MS = 1_000;
export const LONGEST_SILENCE_MS = 120_000;

/** One life of a child process. It keeps its parent alive only while a call is waiting. */
export class WorkerProcess {
  /** Resolves when the process is gone. */
  readonly ended: Promise<void>;
  private readonly child: ChildProcess;
  private readonly waiters = new Map<number, Waiter>();
  private nextId = 0;
  private log = '';
  private isReady = false;
  private stopping = false;

  constructor(script: string) {
    this.child = fork(script, {
      // Never the parent's own flags, which may hold a debugger's port or a test runner's hooks.
      execArgv: script.endsWith('.ts')
        ? ['--require', createRequire(script).resolve('tsx/cjs')]
        : [],
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', ORT_DISABLE_TELEMETRY: '1' },
      // The parent's standard output may be a protocol or a translation.
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      serialization: 'advanced',
    });
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.log = (this.log + text).slice(-KEPT_LOG_LENGTH);
    });
    this.child.on('message', (message: WorkerMessage) => this.receive(message));
    this.ended = new Promise<string>((resolve) => {
      this.child.on('error', ({ message }) => resolve(message));
      this.child.on('exit', (code, signal) => {
        const end = () => resolve(signal ?? `exit code ${code}`);
        // A process that a driver has started may hold the pipes open for ever.
        const impatience = setTimeout(end, LAST_WORDS_MS);
        this.child.on('close', () => clearTimeout(impatience)).on('close', end);
      });
    }).then((cause) => this.finish(cause));
  }

  call(method: string, input: unknown, signal?: AbortSignal, mayHang = false): Promise<unknown> {
    const id = this.nextId++;
    let silence: NodeJS.Timeout | undefined;
    const cancel = (): void => {
      this.send({ kind: 'cancel', id });
      this.waiters.get(id)?.reject(signal?.reason);
    };
    return new Promise((resolve, reject) => {
      const giveUp = () => reject(new WorkerHang('It stopped answering.'));
      const noteLife = () => {
        clearTimeout(silence);
        if (mayHang) silence = setTimeout(giveUp, LONGEST_SILENCE_MS);
      };
      noteLife();
      this.waiters.set(id, { resolve, reject, noteLife });
      this.holdParent(true);
      signal?.addEventListener('abort', cancel);
      this.send({ kind: 'call', id, method, input });
    }).finally(() => {
      clearTimeout(silence);
      signal?.removeEventListener('abort', cancel);
      this.waiters.delete(id);
      this.holdParent(this.stopping || this.waiters.size > 0);
    });
  }

  /** Call it before the first call: on Linux a thread takes its priority from its creator. */
  lowerPriority(niceness: number): void {
    const { pid } = this.child;
    try {
      if (pid && getPriority(pid) < niceness) setPriority(pid, niceness);
    } catch {
      // A sandbox may forbid it, which costs only smoothness.
    }
  }

  async stop(): Promise<void> {
    this.stopping = true;
    this.holdParent(true);
    this.child.kill();
    const force = setTimeout(() => this.child.kill('SIGKILL'), GRACE_MS);
    await this.ended;
    clearTimeout(force);
  }

  private send(message: HostMessage): void {
    // A failed send means that the process is ending, which `ended` reports with its real cause.
    if (this.child.connected) this.child.send(message, () => undefined);
  }

  private receive(message: WorkerMessage): void {
    for (const each of this.waiters.values()) each.noteLife();
    if (message.kind === 'ready') return void (this.isReady = true);
    if (message.kind === 'working') return;
    const waiter = this.waiters.get(message.id);
    if (message.kind === 'result') waiter?.resolve(message.result);
    else waiter?.reject(new (message.badInput ? InputError : EngineError)(message.message));
  }

  private finish(cause: string): void {
    const error = this.explain(cause);
    this.child.stderr?.destroy();
    // Only after whoever watches `ended` has heard, so that a retry finds this process gone.
    setImmediate(() => this.waiters.forEach((waiter) => waiter.reject(error)));
  }

  private explain(cause: string): EngineError {
    if (this.stopping) return new EngineError(STOPPED);
    const complaint = this.log.match(/^(?:\w*Error|FATAL ERROR|terminate called|\s*what\(\)).*/gm);
    const detail = [cause, complaint?.at(-1)?.trim()].filter(Boolean).join(', ');
    return this.isReady || KILLED.includes(cause)
      ? new WorkerCrash(`The inference process died (${detail}).`)
      : new CannotStart(detail);
  }

  private holdParent(hold: boolean): void {
    const { channel, stderr } = this.child;
    for (const handle of [this.child, channel, stderr instanceof Socket ? stderr : undefined]) {
      if (hold) handle?.ref();
      else handle?.unref();
    }
  }
}
