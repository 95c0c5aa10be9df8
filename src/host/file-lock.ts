import { lock } from 'proper-lockfile';
import { cannotWrite, codeOf } from './file-errors';

/**
 * Does work on a file while no other window or command does. A lock that has not been renewed for
 * `staleSeconds` was left by a crash, so the work must never block the process for that long.
 */
export async function withFileLock<Result>(
  path: string,
  work: () => Promise<Result>,
  staleSeconds = 5,
): Promise<Result> {
  const options = {
    realpath: false,
    stale: staleSeconds * 1000,
    // The default would end the process; an atomic write is still whole without its lock.
    onCompromised: () => undefined,
  };
  // A lock goes stale well before these run out.
  const retries = { retries: 12 * staleSeconds, factor: 1.5, minTimeout: 10, maxTimeout: 200 };
  const release = await lock(path, options)
    // The library would retry any failure, also in a folder that is full or read-only.
    .catch((error: unknown) =>
      codeOf(error) === 'ELOCKED'
        ? lock(path, { ...options, retries: { ...retries, randomize: true } })
        : Promise.reject(error),
    )
    .catch((error: unknown) => Promise.reject(cannotWrite(path, error)));
  try {
    return await work();
  } finally {
    await release().catch(() => undefined);
  }
}
