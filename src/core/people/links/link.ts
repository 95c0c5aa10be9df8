import type { Reference } from '../references';
import type { Phrase } from '../syntax/phrase';

export type LinkKind =
  | 'apposition'
  | 'predicate'
  | 'reflexive'
  /** Joins "I" or "you" to another, or to whoever speaks or is spoken to. */
  | 'participant'
  | 'name'
  | 'repeat'
  /** Two nouns or names that the classifier takes for one person. */
  | 'description'
  /** The user's word. */
  | 'correction'
  /** From a plain third-person pronoun to its antecedent. */
  | 'pronoun';

/** A claim that two references are the same person. */
export interface Link<End = Reference> {
  from: End;
  to: End;
  kind: LinkKind;
  /** From 0 to 1. */
  confidence: number;
}

/** A link inside one segment, which depends on nothing outside it. */
export type LocalLink = Link<Phrase>;
