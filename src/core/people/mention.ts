import type { Gender, GrammaticalNumber } from '../gender';
import type { Span } from '../text/span';

export interface Token extends Span {
  text: string;
  /** Lower case, with straight apostrophes. */
  normal: string;
  /** A Universal Dependencies tag, such as NOUN or VERB. */
  pos: string;
  /** Index into the segment's sentences. */
  sentence: number;
}

export type PersonCategory = 'occupation' | 'role' | 'family' | 'nationality' | 'animal';

/**
 * Words that name a person or an animal. The span counts in the segment's text and leaves out
 * determiners, adjectives, a title and the possessive ending.
 */
export interface Mention extends Span {
  /** `unlisted` and `participant` ("I", "we", "you") are mentions only where a tag says so. */
  kind: 'noun' | 'name' | 'unlisted' | 'participant';
  text: string;
  /** For a noun, the lexicon's singular lower-case form, typos mended; otherwise the text. */
  lemma: string;
  number: GrammaticalNumber;
  possessive: boolean;
  category?: PersonCategory;
  /** The gender that the word itself carries: "aunt", or a first name that is not unisex. */
  ownGender?: Gender;
  /** "Mrs", "Sir" or "Dr" before the mention. */
  title?: Span & { gender?: Gender };
  /** Indexes into the segment's tokens, both included. */
  firstToken: number;
  lastToken: number;
}

/** What the selector finds in one segment. It depends on that segment alone. */
export interface Selection {
  tokens: Token[];
  /** Ascending; they never overlap. */
  mentions: Mention[];
  /** Words that could name a person but that the rules turned down. The classifier may differ. */
  doubtful: Mention[];
}
