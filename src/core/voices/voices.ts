import { GENDERS, type Gender } from '../gender';
import type { Span } from '../text/span';

/** "I", "we", "you" as one person, and "you" as several. */
export type Party = 'speaker' | 'we' | 'addressee' | 'addressees';

export type Address = 'formal' | 'informal';

/** Who speaks to whom through a whole document. No sentence can show it. */
export type Voices = Partial<Record<Party, Gender>> & { address?: Address };

export const PARTIES: readonly Party[] = ['speaker', 'we', 'addressee', 'addressees'];

export const VOICE_KEYS: readonly (keyof Voices)[] = [...PARTIES, 'address'];

export const PARTY_NAMES: Record<Party, string> = {
  speaker: 'the speaker (“I”)',
  we: 'the speakers (“we”)',
  addressee: 'the addressee (“you”)',
  addressees: 'the addressees (plural “you”)',
};

export function choicesFor(key: keyof Voices): readonly (Gender | Address)[] {
  return key === 'address' ? ['formal', 'informal'] : GENDERS;
}

/** Each field from the first layer that gives it a valid value. */
export function layerVoices(
  ...layers: readonly (Partial<Record<keyof Voices, unknown>> | undefined)[]
): Voices {
  return Object.fromEntries(
    VOICE_KEYS.flatMap((key) => {
      const value = layers
        .map((layer) => layer?.[key])
        .find((given) => choicesFor(key).some((choice) => choice === given));
      return value ? [[key, value]] : [];
    }),
  );
}

/** Sets one voice, or with no value takes it back. Nothing is left of voices that set none. */
export function withVoice(
  voices: Voices | undefined,
  key: keyof Voices,
  value?: string,
): Voices | undefined {
  const kept = Object.entries({ ...voices, [key]: value }).filter(([, each]) => each);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** What the English shows of how a sentence speaks to "you". */
export interface Addressing {
  form: Address;
  several: boolean;
  hasYou: boolean;
  /** "You" is the subject of a main clause. */
  states: boolean;
  /** It holds an imperative. */
  commands: boolean;
}

/** The voices as they reach one sentence. */
export interface SentenceVoices {
  /** Those whom the sentence speaks of outside quotations. */
  parties: Partial<Record<Party, Gender | 'unset'>>;
  /** The unset parties whose role is an open question: "I am a teacher". */
  asked: Party[];
  addressing?: Addressing;
  /** Quoted speech in the source, with its marks. */
  quoted: Span[];
}
