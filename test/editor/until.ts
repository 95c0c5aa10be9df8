import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Generous, for a loaded machine: a wait ends as soon as its condition holds.
 * GENUS_TEST_PATIENCE, in seconds, makes a failing test give up sooner.
 */
export const PATIENCE_MS = 1000 * (Number(process.env.GENUS_TEST_PATIENCE) || 180);

/** Repeats a check until it stops throwing, and in the end throws its last error. */
export async function until<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}
