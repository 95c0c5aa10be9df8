import type { SentenceTranslator } from '../translation/sentence';
import { withMachine, type Settled } from './settle';

/** Enough to keep the engine's batch full, and few enough to show progress. */
const SENTENCES_A_STEP = 256;

/**
 * Gives a machine's draft to each unit that needs one. The translator is asked for only if there
 * is such a unit. `onShare` runs from 0 to 1.
 */
export async function completeTargets(
  settled: readonly Settled[],
  getTranslator: () => Promise<SentenceTranslator>,
  { onShare, signal }: { onShare(share: number): void; signal?: AbortSignal },
): Promise<Settled[]> {
  const waiting = settled.filter(({ needsMachine }) => needsMachine);
  // The drafts that outdated edits are compared with are not worth a download.
  const canDoWithout = waiting.every(({ target }) => target);
  const drafted = new Map<Settled, Settled>();
  for (let done = 0; done < waiting.length; done += SENTENCES_A_STEP) {
    const translator = await getTranslator().catch((error: unknown) => {
      if (!canDoWithout) throw error;
    });
    if (!translator) break;
    onShare(done / waiting.length);
    const some = waiting.slice(done, done + SENTENCES_A_STEP);
    const results = await translator.translate(
      some.map(({ job }) => job),
      signal,
    );
    some.forEach((each, at) => results[at] && drafted.set(each, withMachine(each, results[at])));
  }
  return settled.map((each) => drafted.get(each) ?? each);
}
