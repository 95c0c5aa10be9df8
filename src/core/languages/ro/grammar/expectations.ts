import type { Gender } from '../../../gender';
import type { Span } from '../../../text/span';
import type { Party } from '../../../voices/voices';
import type { NounReading } from '../lexicon/readings';

/** A noun or name in the Romanian text, and the gender that this person should have. */
export interface ExpectedPerson extends Span {
  /** Without it the person is only placed. */
  gender?: Gender;
  /** What the noun can be, where the source has narrowed that or the lexicon lacks it. */
  readings?: readonly NounReading[];
}

/** What is known of a sentence's people. With nothing, only its own agreement is checked. */
export interface Expectations {
  people?: readonly ExpectedPerson[];
  /** They do not hold inside quotation marks. */
  parties?: Partial<Record<Party, Gender>>;
}
