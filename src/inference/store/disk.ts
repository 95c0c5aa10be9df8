import { statfs } from 'node:fs/promises';
import { EngineError } from '../../core/errors';
import { formatBytes } from '../../host/format-bytes';

const ELSEWHERE = 'or set GENUS_HOME to another folder';
const FULL = ['ENOSPC', 'EDQUOT', 'EFBIG'];

export async function requireSpace(folder: string, bytes: number): Promise<void> {
  // Some network file systems give no figures; the write itself will tell.
  const stats = await statfs(folder).catch(() => undefined);
  if (!stats?.blocks) return;
  const free = stats.bavail * stats.bsize;
  if (free >= bytes) return;
  throw new EngineError(
    `The model needs ${formatBytes(bytes)}, but the disk of ${folder} has ${formatBytes(free)} ` +
      `free. Free some space, ${ELSEWHERE}.`,
  );
}

/** Turns a failure of the file system into advice. Any other error is returned as it is. */
export function explainDiskError(error: unknown, home: string): unknown {
  const failure = [error, (error as Error | undefined)?.cause].find(isSystemError);
  if (!failure) return error;
  if (FULL.includes(failure.code ?? '')) {
    return new EngineError(
      `The disk of ${home} is full. Free some space and try again to resume, ${ELSEWHERE}.`,
    );
  }
  return new EngineError(
    `Cannot use the model store in ${home}: ${failure.message}. Mend that, ${ELSEWHERE}.`,
  );
}

function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return typeof error === 'object' && error !== null && 'syscall' in error;
}
