import type { SentenceTranslator } from '../translation/sentence';
import { withMachine, type Settled } from './settle';

/** Enough to keep the engine's batch full, and few enough to show progress. */
const SENTENCES_A_STEP = 256;

interface Run {
  /** From 0 to 1. */
  onShare(share: number): void;
  signal?: AbortSignal;
  /** A step ends in repairs of single sentences, beside which a second process has room for more. */
  stepsAtOnce?: number;
}

/**
 * Gives a machine's draft to each unit that needs one. The translator is asked for only if there
 * is such a unit.
 */
export async function completeTargets(
  settled: readonly Settled[],
  getTranslator: () => Promise<SentenceTranslator>,
  { onShare, signal, stepsAtOnce = 1 }: Run,
): Promise<Settled[]> {
  const waiting = settled.filter(({ needsMachine }) => needsMachine);
  // The drafts that outdated edits are compared with are not worth a download.
  const canDoWithout = waiting.every(({ target }) => target);
  const drafted = new Map<Settled, Settled>();
  // A loop that fails closes this, and so ends the others.
  const steps = stepsOf(waiting);
  const work = async () => {
    for (const some of steps) {
      const translator = await getTranslator().catch((error: unknown) => {
        if (!canDoWithout) throw error;
      });
      if (!translator) break;
      onShare(drafted.size / waiting.length);
      const results = await translator.translate(
        some.map(({ job }) => job),
        signal,
      );
      some.forEach((each, at) => results[at] && drafted.set(each, withMachine(each, results[at])));
    }
  };
  await Promise.all(Array.from({ length: stepsAtOnce }, work));
  return settled.map((each) => drafted.get(each) ?? each);
}

function* stepsOf(waiting: readonly Settled[]): Generator<Settled[]> {
  for (let start = 0; start < waiting.length; start += SENTENCES_A_STEP) {
    yield waiting.slice(start, start + SENTENCES_A_STEP);
  }
}
