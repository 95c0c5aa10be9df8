import type { GenderChoice } from '../gender';
import type { MarkedMention } from '../people/analysis';
import type { RichText } from '../text/rich-text';
import type { Span } from '../text/span';
import type { Party, SentenceVoices } from '../voices/voices';

/** A mention as the translator needs it. Its span counts in the sentence. */
export type SentencePerson = Span &
  Pick<
    MarkedMention,
    'kind' | 'text' | 'lemma' | 'number' | 'possessive' | 'category' | 'ownGender' | 'gender'
  > & {
    /** The gender is unknown or only likely, and the user has not been heard. */
    undecided: boolean;
    /** A tag or a stored decision chose the gender. */
    chosen: boolean;
  };

/** All that one sentence's translation depends on: equal jobs translate alike. */
export interface SentenceJob {
  source: RichText;
  people: SentencePerson[];
  voices?: SentenceVoices;
}

/** A job and where it stands in its document. */
export interface PlannedSentence {
  /** Index into the document's segments. */
  segment: number;
  /** In the segment's text. */
  span: Span;
  job: SentenceJob;
  /** The mention behind each of the job's people. */
  mentions: MarkedMention[];
}

export interface Flag {
  kind:
    | 'undecided'
    | 'gender-not-honoured'
    | 'address'
    | 'agreement'
    | 'spelling'
    | 'incomplete'
    | 'markup'
    | 'untranslated';
  message: string;
  /** Index into the job's people. */
  person?: number;
}

/** Where one of the job's people stands in the target text. */
export interface RenderedPerson extends Span {
  person: number;
  gender: GenderChoice;
}

export interface TranslatedSentence {
  target: RichText;
  people: RenderedPerson[];
  flags: Flag[];
  /** The parties whose gender is not set, and would change these words. */
  unset?: Party[];
}

export interface SentenceTranslator {
  /** One result for each job, in order. Results are cached, so an unchanged job costs nothing. */
  translate(jobs: readonly SentenceJob[], signal?: AbortSignal): Promise<TranslatedSentence[]>;
}
