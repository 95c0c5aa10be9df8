import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { EngineError } from '../../core/errors';

/** A process that was killed leaves its lock behind; this long after, it is taken over. */
const STALE_MS = 20_000;
const POLL_MS = 250;

/** Runs `work` while no other process or window works on `folder`. */
export async function withLock<T>(
  folder: string,
  { signal, onWait }: { signal?: AbortSignal; onWait?(): void },
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const lost = new AbortController();
  const onCompromised = (): void =>
    lost.abort(new EngineError('Another process took over this model. Try again to resume.'));
  const tryLock = () =>
    lock(folder, { realpath: false, stale: STALE_MS, update: 2000, onCompromised }).catch(
      (error: NodeJS.ErrnoException) =>
        error.code === 'ELOCKED' ? undefined : Promise.reject(error),
    );

  const stop = signal ? AbortSignal.any([signal, lost.signal]) : lost.signal;
  let release: (() => Promise<void>) | undefined;
  try {
    stop.throwIfAborted();
    while (!(release = await tryLock())) {
      onWait?.();
      await sleep(POLL_MS, undefined, { signal: stop });
    }
    return await work(stop);
  } catch (error) {
    throw stop.aborted ? stop.reason : error;
  } finally {
    if (!lost.signal.aborted) await release?.();
  }
}
