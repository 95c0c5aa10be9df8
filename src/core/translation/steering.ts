import type { Gender } from '../gender';
import type { Replacement } from '../text/span';
import type { Draft } from './draft';
import type { EngineRequest } from './engine';
import type { SentencePerson } from './sentence';
import type { Steps } from './steps';

/** Opening words for both sides: the model reads one and must write the other. Both are dropped. */
export interface Frame {
  source: string;
  target: string;
}

/** What the model is told beside the text. */
export interface Guidance extends Pick<EngineRequest, 'tags' | 'choices' | 'draft'> {
  frame?: Frame;
}

/** A person to render in one gender. The span counts in the task's text. */
export interface SteeredPerson extends Omit<SentencePerson, 'gender'> {
  /** Index into the job's people. */
  index: number;
  gender: Gender | 'ambiguous';
}

export interface SteeringTask {
  /** Plain English that the model can read. */
  text: string;
  people: readonly SteeredPerson[];
  readsTags: boolean;
  /** "I", "we" and "you" as the document's voices give them, only for a model that reads tags. */
  voices: readonly SteeredPerson[];
  /** Translates any wording of the text, checked and retried. */
  translate(text: string, guidance?: Guidance): Steps<Draft>;
}

/** All that the pipeline needs to know of a target language. */
export interface Steering {
  /** Translates so that each person has their gender. It fills in `people`, and flags misses. */
  steer(task: SteeringTask): Steps<Draft>;
  /** Checks a finished translation. It mends what is certain, and flags the rest. */
  verify(draft: Draft, task: Pick<SteeringTask, 'text' | 'people'>): Draft;
  /** Mends the letters of one word of the model's output. */
  respell(word: string): string;
  /** Edits that give a translation the language's own quotation marks. */
  punctuate(text: string): Replacement[];
  /** Whether the model answered in some other language. */
  isForeign(target: string, source: string): boolean;
  /** A frame that adds no meaning and holds the model to this language. */
  anchor: Frame;
  /** Writes an English number such as "1,000.5" in this language's way. */
  localiseNumber(number: string): string;
  /** A pattern for the words that can spell out a small whole number. */
  numberWords(value: number): string | undefined;
  /** A pattern for an acronym in the language's own letters, if they are not Latin. */
  acronymPattern?(acronym: string): string;
  /** Whether two words fill the same place in a sentence and differ in gender. */
  areGenderTwins(a: string, b: string): boolean;
}
