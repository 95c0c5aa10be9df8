import type { Gender, GrammaticalNumber } from '../gender';
import type { Replacement, Span } from '../text/span';

/** One entry of a glossary, for English and one target language. */
export interface Term {
  source: string;
  /** The preferred one comes first. */
  targets: string[];
  forbidden?: string[];
  /** It is not to be translated. */
  keep?: boolean;
  /** Only where the glossary names a man's and a woman's form. */
  forms?: Record<Gender, string>;
  partOfSpeech?: string;
  note?: string;
}

/** The statuses of a translation that must not be used. */
export const FORBIDDEN = /deprecated|superseded|forbidden|not ?recommended|obsolete|rejected/i;

export type Role = Record<Gender | 'english', string>;

/** An English noun that the model always translates by one noun, of a term's gender. */
export interface StandIn {
  english: string;
  /** Puts the term in place of that noun. Nothing unless the noun is there once, in a sure form. */
  replaceIn(translation: string): Replacement | undefined;
}

/** What a target language knows of the words of a glossary. */
export interface Terminology {
  /** Each place where a text has the term in some inflected form. */
  find(term: string, text: string): Span[];
  /** The two forms of a term, if it names a person. */
  formsOf(term: Term): Record<Gender, string> | undefined;
  /** Whether the term is cited as a verb. */
  isVerb(term: string): boolean;
  /** None unless the term is a noun that can be declined. */
  standInsFor(term: string, number: GrammaticalNumber): StandIn[];
  /** Whether two words may differ only by agreeing with different nouns. */
  agreeAlike(a: string, b: string): boolean;
}
