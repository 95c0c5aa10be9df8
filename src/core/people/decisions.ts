import type { GenderChoice } from '../gender';

export type Ruling = GenderChoice | 'generic' | 'not-a-person';

/** Finds a mention again after the document was edited. */
export interface Anchor {
  segmentId: string;
  /** The sentence around the mention, for when its segment has changed. */
  sentence: string;
  /** Counts the mentions of the term in that sentence, from 0. */
  occurrence: number;
}

/** A choice that is not written as a tag. Without an anchor it holds wherever the term stands. */
export interface Decision {
  /** A mention's lemma. */
  term: string;
  ruling: Ruling;
  anchor?: Anchor;
}
