import { statfs } from 'node:fs/promises';
import { EngineError, messageOf } from '../../core/errors';
import { formatBytes } from './manifest';

const ELSEWHERE = 'or set GENUS_HOME to another folder';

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
  const { code, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  if (!syscall) return error;
  if (code === 'ENOSPC' || code === 'EDQUOT') {
    return new EngineError(
      `The disk of ${home} is full. Free some space and install again to resume, ${ELSEWHERE}.`,
    );
  }
  return new EngineError(
    `Cannot use the model store in ${home}: ${messageOf(error)}. Mend that, ${ELSEWHERE}.`,
  );
}
