import type { SentenceTranslator } from '../translation/sentence';
import { withMachine, type Settled } from './settle';

/** Enough for the engine to batch sentences of like length, and few enough to show progress. */
const SENTENCES_A_STEP = 64;

/**
 * Gives a machine's draft to each unit that has no target. The translator is asked for only if
 * there is one. `onShare` runs from 0 to 1.
 */
export async function completeTargets(
  settled: readonly Settled[],
  getTranslator: () => Promise<SentenceTranslator>,
  { onShare, signal }: { onShare(share: number): void; signal?: AbortSignal },
): Promise<Settled[]> {
  const waiting = settled.filter(({ needsMachine, target }) => needsMachine && !target);
  const drafted = new Map<Settled, Settled>();
  for (let done = 0; done < waiting.length; done += SENTENCES_A_STEP) {
    const translator = await getTranslator();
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
