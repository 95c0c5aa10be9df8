import { spawn } from 'node:child_process';
import { statSync } from 'node:fs';
import { constants, totalmem } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import { MAX_FILE_BYTES } from '../core/formats/limits';

/** Prose needs about 100 bytes of heap for each of its own, and short messages more. */
const HEAP_PER_BYTE = 250;
const MEGABYTE = 1024 * 1024;
const HEAP_FLAG = /--max[-_]old[-_]space[-_]size/;

/** In MB. Nothing where Node's own limit will do, or the machine has no more to give. */
export function heapFor(
  fileSizes: readonly number[],
  limit: number,
  memory: number,
): number | undefined {
  const bytes = fileSizes.reduce((sum, size) => sum + (size > MAX_FILE_BYTES ? 0 : size), 0);
  const wanted = Math.min(bytes * HEAP_PER_BYTE, memory);
  return wanted > limit ? Math.ceil(wanted / MEGABYTE) : undefined;
}

/**
 * Node fixes its heap at 2 or 4 GB when it starts, so a command on large files starts again.
 * True if it has; this process then only waits. A limit that the user has set is kept.
 */
export function restartWithLargerHeap(): boolean {
  const { argv, env, execArgv, execPath } = process;
  if (HEAP_FLAG.test([...execArgv, env.NODE_OPTIONS].join())) return false;
  const heap = heapFor(argv.slice(2).map(sizeOf), getHeapStatistics().heap_size_limit, totalmem());
  if (!heap) return false;
  const flags = [...execArgv, `--max-old-space-size=${heap}`];
  const child = spawn(execPath, [...flags, ...argv.slice(1)], { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => child.kill(signal));
  }
  child.on('exit', (code, signal) => {
    process.exitCode = signal ? 128 + constants.signals[signal] : (code ?? 0);
  });
  return true;
}

/** Most arguments are no files. */
function sizeOf(argument: string): number {
  try {
    return statSync(argument).size;
  } catch {
    return 0;
  }
}
