import { readsAhead, type Prediction, type Search } from '../decoding/search';
import { PAD } from './tokens';

/** The most tokens of one sentence that the decoder reads at once, where it foresees them. */
const LEAP = 16;

/** A token for the decoder to read. */
export interface Feed {
  token: number;
  position: number;
  /** For each position that earlier runs read, the slot of the cache that holds its token. */
  ancestors: readonly number[];
  /** The next token, if its probability is wanted. */
  forced: number;
}

/**
 * How many tokens a search may feed at once. It depends on the search alone, and a batch holds only
 * searches of one width, because another width would round sums differently.
 */
export function feedWidth(search: Search): number {
  return readsAhead(search) ? LEAP : search.width;
}

/** The last token of each hypothesis, and after a lone one those foreseen to follow it. */
export function feedsOf(search: Search): Feed[] {
  const forced = search.forcedToken ?? PAD;
  return search.live.flatMap(({ steps }) => {
    const ancestors = steps.map(({ lane }, position) => position * search.width + lane);
    const foreseen = readsAhead(search) ? (search.task.foresee?.(steps) ?? []) : [];
    return [steps.at(-1)?.token ?? PAD, ...foreseen.slice(0, LEAP - 1)].map((token, ahead) => ({
      token,
      position: steps.length + ahead,
      ancestors,
      forced,
    }));
  });
}

/** Where the cache keeps the first of a search's feeds. The others follow it. */
export function firstSlot({ live, width }: Search): number {
  return (live[0]?.steps.length ?? 0) * width;
}

/** Takes one prediction for each feed. Those after a wrongly foreseen token are of no use. */
export function advance(search: Search, feeds: readonly Feed[], predictions: Prediction[]): void {
  if (search.width > 1) return search.advance(predictions);
  for (const [at, prediction] of predictions.entries()) {
    search.advance([prediction]);
    if (search.live[0]?.steps.at(-1)?.token !== feeds[at + 1]?.token) break;
  }
}
