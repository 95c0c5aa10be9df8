import type { TaggedSpan } from '../../src/core/translation/engine';

/** One sentence and its translation, as the model is to learn it. */
export interface Pair {
  /** Where it comes from, for the tallies. */
  source: string;
  /** Pairs of one group stay on one side of the split. */
  group: string;
  english: string;
  tags: TaggedSpan[];
  romanian: string;
}
