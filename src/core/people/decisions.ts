import type { GenderChoice } from '../gender';
import { IDENTICAL, type Anchor } from './anchors';
import { keyOf } from './english/spelling';

export { anchorOf, type Anchor } from './anchors';

export type Ruling = GenderChoice | 'generic' | 'not-a-person';

/** A choice that is not written as a tag. Without an anchor it holds wherever the term stands. */
export interface Decision {
  /** A mention's lemma. Letter case does not count. */
  term: string;
  ruling: Ruling;
  anchor?: Anchor;
}

/** The user's word that these are one person, and that every other group is somebody else. */
export interface Group {
  mentions: Anchor[];
  /** Speakers' labels. */
  speakers?: string[];
}

export function isGenderChoice(value: unknown): value is GenderChoice {
  return value === 'feminine' || value === 'masculine' || value === 'both';
}

/** Adds a decision in place of any earlier one about the same thing. */
export function withDecision(decisions: readonly Decision[], added: Decision): Decision[] {
  const replaced = ({ term, anchor }: Decision) =>
    keyOf(term) === keyOf(added.term) && sameAnchor(anchor, added.anchor);
  return [...decisions.filter((each) => !replaced(each)), added];
}

function sameAnchor(a: Anchor | undefined, b: Anchor | undefined): boolean {
  if (!a || !b) return a === b;
  if (a.sentence !== b.sentence || a.words !== b.words) return false;
  if (a.occurrence !== b.occurrence) return false;
  const unique = a.lookalike !== IDENTICAL && b.lookalike !== IDENTICAL;
  return unique || (a.segmentId === b.segmentId && a.repeat === b.repeat);
}
