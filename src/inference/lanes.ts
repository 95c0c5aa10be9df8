import type { EngineOutput, EngineRequest } from '../core/translation/engine';
import { usableMemory } from '../host/usable-memory';
import { threadCount } from './runtime/threads';

/** Each lane holds the weights anew. */
const LEAST_MEMORY = 6 * 2 ** 30;

/** Fewer sentences or windows are done before a second lane has loaded. */
export const WORTH_LOADING = 16;

export type Lane = (requests: readonly EngineRequest[]) => Promise<EngineOutput[]>;

/**
 * The threads of each of two processes, if this machine can afford two. Much of a model's work
 * runs on one thread, so two processes with half of the threads are faster than one with all.
 */
export function threadsPerLane(threads = threadCount(), memory = usableMemory()) {
  return threads >= 2 && memory >= LEAST_MEMORY ? Math.floor(threads / 2) : undefined;
}

/** Shares requests between two lanes. The second is left alone until there is enough to share. */
export class Lanes {
  private isSecondInUse = false;
  /** How many more requests the first has under way than the second. */
  private lead = 0;

  async translate(requests: readonly EngineRequest[], first: Lane, second: Lane) {
    this.isSecondInUse ||= requests.length >= WORTH_LOADING;
    const counted = (lane: Lane, sign: number) => (some: readonly EngineRequest[]) => {
      this.lead += sign * some.length;
      return lane(some).finally(() => (this.lead -= sign * some.length));
    };
    const [one, other] = [counted(first, 1), counted(second, -1)];
    if (!this.isSecondInUse) return one(requests);
    const freerFirst = this.lead > 0 ? [other, one] : [one, other];
    const byLength = [...requests.entries()].sort(([, a], [, b]) => b.text.length - a.text.length);
    const outputs = new Array<EngineOutput>(requests.length);
    const work = freerFirst.slice(0, requests.length).map(async (lane, side) => {
      // Dealt as A B B A, so that neither always gets the longer of two.
      const share = byLength.filter((_, rank) => Math.ceil(rank / 2) % 2 === side);
      const results = await lane(share.map(([, request]) => request));
      results.forEach((result, at) => (outputs[share[at]?.[0] ?? 0] = result));
    });
    await Promise.all(work);
    return outputs;
  }
}
