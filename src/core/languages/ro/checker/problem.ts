import type { Gender } from '../../../gender';
import type { Replacement, Span } from '../../../text/span';
import type { NounReading } from '../lexicon/readings';

/** A noun or name in the Romanian text, and the gender that this person should have. */
export interface ExpectedPerson extends Span {
  /** Without it the person is only placed. */
  gender?: Gender;
  /** What the noun can be, where the source has narrowed that or the lexicon lacks it. */
  readings?: readonly NounReading[];
}

/** "You" as one person is the addressee, also when addressed politely; as several, addressees. */
export type Party = 'speaker' | 'we' | 'addressee' | 'addressees';

/** What is known of a sentence's people. With nothing, only its own agreement is checked. */
export interface Expectations {
  people?: readonly ExpectedPerson[];
  /** They do not hold inside quotation marks. */
  parties?: Partial<Record<Party, Gender>>;
}

export interface Problem extends Span {
  /** `gender` contradicts what is known of a person; `agreement` contradicts the sentence itself. */
  kind: 'gender' | 'agreement';
  message: string;
  /** Index into the expected people. */
  person?: number;
  /** Edits that mend it. Those of different problems never overlap. */
  fix: Replacement[];
  /** No other fix is plausible, so this one may be applied without asking. */
  certain: boolean;
}
