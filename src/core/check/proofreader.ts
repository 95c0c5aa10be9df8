import type { Gender } from '../gender';
import type { RoleWord } from '../languages/target-language';
import type { Replacement, Span } from '../text/span';
import type { Address, Addressing, Party } from '../voices/voices';

/** "He", "her" or "himself", in lower case. */
interface PronounWord {
  kind: 'pronoun';
  text: string;
}

/** Words of the source that name a third person. The span counts in the source. */
export type SourcePerson = Span &
  (RoleWord | PronounWord) & {
    /** What the translation must show, where that is known. */
    gender?: Gender;
  };

/** A sentence, or a few that the translator merged or split, and its translation. */
export interface SentencePair {
  source: string;
  /** In the order of the source. */
  people: readonly SourcePerson[];
  target: string;
  /** The translation of the sentence before, whose nouns a pronoun may still agree with. */
  before?: string;
}

/**
 * Words of the target that show somebody's gender. A word that is right for either gender is no
 * sighting: "victima", "ea este medic".
 */
export interface Sighting<Of> extends Span {
  of: Of;
  shows: Gender;
  /** The edits that give the other gender to these words and to all that agree with them. */
  flip: Replacement[];
  /** Usage allows it for the other gender, so it is wrong only against the user's own choice. */
  isTolerated?: boolean;
}

/** Words that contradict their own sentence. */
export interface Disagreement extends Span {
  message: string;
  fix: Replacement[];
}

export interface PairReading {
  /** `of` is an index into the pair's people. */
  sightings: Sighting<number>[];
  disagreements: Disagreement[];
}

/** The first words of a text that show its form of address. */
export interface AddressSighting extends Span {
  shows: Address;
  /** The edits that put the whole text in the other form. */
  flip: Replacement[];
}

/**
 * What a target language reads in a text that anybody wrote, with no model. It reports what the
 * words show; the caller judges that against the source, and words the message. Edits are as small
 * as they can be, keep the text's spelling, and never cover an `ATOM`.
 */
export interface Proofreader {
  readPair(pair: SentencePair): PairReading;
  /** What agrees with "I", "we" or "you". Quoted speech has been overwritten with ” marks. */
  readVoices(text: string): Sighting<Party>[];
  /** One for each form that the text uses. */
  readAddress?(text: string, addressing: Omit<Addressing, 'form'>): AddressSighting[];
  /** For the sentences of this text: one sentence may not show how the whole is spelt. */
  forDocument?(text: string): Proofreader;
}

/** The proofreader for the texts of one document. */
export function forTexts(general: Proofreader, texts: readonly string[]): Proofreader {
  return general.forDocument?.(texts.join('\n')) ?? general;
}
