import { spawn } from 'node:child_process';
import { statSync, type Stats } from 'node:fs';
import { constants } from 'node:os';
import { MAX_FILE_BYTES } from '../core/formats/limits';
import { usableMemory } from '../host/usable-memory';
import { HEAP_LIMIT, type HeapUse } from '../host/within-heap';

/** Prose needs about 100 bytes of heap for each of its own, and short messages more. */
const HEAP_PER_BYTE = 250;
const MEGABYTE = 1024 * 1024;
const HEAP_FLAG = /--max[-_]old[-_]space[-_]size/;
/** The rest is for the models and the system. */
const SHARE_OF_MEMORY = 0.85;
/** With a high limit, V8 would let garbage grow to three times the live heap. */
const MODEST_GROWTH = '--heap-growing-percent=50';

export const COMMAND_HEAP: HeapUse = {
  factor: 1.2,
  advice: (needed) =>
    'Split it, or, on a machine with that much memory, set ' +
    `NODE_OPTIONS=--max-old-space-size=${Math.ceil((1.5 * needed) / MEGABYTE)}.`,
};

let standardInput: Uint8Array | undefined;

/** It can be read only once, so a restart must hand it on. */
export function keepForRestart(bytes: Uint8Array): void {
  standardInput = bytes;
}

/** By their sizes alone. A file that is over the size limit will be refused unread. */
export function mayOutgrow(fileSizes: readonly number[], limit = HEAP_LIMIT): boolean {
  const bytes = fileSizes.reduce((sum, size) => sum + (size > MAX_FILE_BYTES ? 0 : size), 0);
  return bytes * HEAP_PER_BYTE > limit;
}

/** An earlier result is replaced, not read. */
export function sizesOfArguments(): number[] {
  return process.argv
    .slice(2)
    .filter((_, at, all) => !['-o', '--output'].includes(all[at - 1] ?? ''))
    .map((each) => statsOf(each)?.size ?? 0);
}

/**
 * Node fixes its heap at 2 or 4 GB when it starts, so a command on large files starts again.
 * True if it has; this process then only waits. A limit that the user has set is kept.
 */
export function restartWithLargerHeap(): boolean {
  const { argv, env, execArgv, execPath } = process;
  const heap = SHARE_OF_MEMORY * usableMemory();
  const isSet = HEAP_FLAG.test([...execArgv, env.NODE_OPTIONS].join());
  if (isSet || heap <= HEAP_LIMIT || argv.slice(2).some(isOwnPipe)) return false;
  const flags = [...execArgv, `--max-old-space-size=${Math.floor(heap / MEGABYTE)}`, MODEST_GROWTH];
  const child = spawn(execPath, [...flags, ...argv.slice(1)], {
    stdio: [standardInput ? 'pipe' : 'inherit', 'inherit', 'inherit'],
  });
  // If it stops before it has read everything, its own message says why.
  child.stdin?.on('error', () => undefined).end(standardInput);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => child.kill(signal));
  }
  child.on('exit', (code, signal) => {
    process.exitCode = signal ? 128 + constants.signals[signal] : (code ?? 0);
  });
  return true;
}

/** Another process could not open it, or would find it drained. */
function isOwnPipe(argument: string): boolean {
  const stats = /^\/dev\/std(?:out|err)$/.test(argument) ? undefined : statsOf(argument);
  return stats !== undefined && (stats.isFIFO() || stats.isSocket());
}

/** Most arguments are no files. */
function statsOf(argument: string): Stats | undefined {
  try {
    return statSync(argument);
  } catch {
    return undefined;
  }
}
