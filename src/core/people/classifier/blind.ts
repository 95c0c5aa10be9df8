import type { Gender } from '../../gender';
import { capitalise } from '../../text/capitalise';
import { ATOM } from '../../text/rich-text';
import type { Span } from '../../text/span';
import { SEX_ADJECTIVES } from '../cues/stated-gender';
import type { EnglishLexicon } from '../english/lexicon';
import type { Mention, Selection } from '../mention';
import type { ModelInput } from './model';

/** A word or a punctuation mark of a segment, as the model may see it. */
export interface Piece extends Span {
  /** Null for a hidden pronoun. */
  shown: string | null;
  spaced: boolean;
  /** The gender that was taken out. */
  gender?: Gender;
  isPronoun?: boolean;
  /** Lower case. It is replaced once the other names in the window are known. */
  firstName?: string;
}

const PIECE = /['’](?:s|t|re|ve|ll|d|m)(?!\p{L})|[\p{L}\p{M}]+|\p{N}+|--+|\.{3}|\S/giu;
const LONGEST_PIECE = 24;
const NEUTRAL_NAMES = 'Alex Jordan Taylor Casey Morgan Riley Jamie Quinn Robin Avery'.split(' ');

/** Splits a segment into pieces and takes the gender out of pronouns, nouns, titles and names. */
export function blindSegment(text: string, selection: Selection, lexicon: EnglishLexicon): Piece[] {
  const isShouted = !/\p{Ll}/u.test(text);
  let passed = 0;
  return [...text.matchAll(PIECE)].map(({ 0: found, index: start }) => {
    const end = start + found.length;
    while ((selection.mentions[passed]?.end ?? Infinity) <= start) passed++;
    const next = selection.mentions[passed];
    const mention = next && (next.title ?? next).start <= start ? next : undefined;
    const word = plainSpelling(isShouted ? quieten(found, mention) : found);
    const spaced = start === 0 || /\s/.test(text.charAt(start - 1));
    const inTitle = mention !== undefined && start < mention.start;
    const {
      shown = word,
      gender,
      isPronoun,
      firstName,
    } = blindWord(word, mention, inTitle, lexicon);
    return { start, end, spaced, shown, gender, isPronoun, firstName };
  });
}

/** Swapping every gender in the pieces leaves the result as it is. */
export function toModelInput(pieces: readonly Piece[], heads: number[]): ModelInput {
  const firstGender = pieces.find(({ gender }) => gender)?.gender;
  const names = [...new Set(pieces.flatMap(({ firstName }) => firstName ?? []))];
  const present = new Set(pieces.map(({ shown, firstName }) => !firstName && shown));
  const free = NEUTRAL_NAMES.filter((name) => !present.has(name));
  return {
    pieces: pieces.map(({ shown, spaced, firstName }) => {
      const word = firstName ? (free[names.indexOf(firstName) % free.length] ?? 'Lee') : shown;
      return word !== null && spaced ? ` ${word}` : word;
    }),
    sides: pieces.map(({ gender }) => (gender ? (gender === firstGender ? 1 : 2) : 0)),
    heads,
  };
}

function blindWord(
  word: string,
  mention: Mention | undefined,
  inTitle: boolean,
  lexicon: EnglishLexicon,
): Partial<Piece> {
  const pronoun = lexicon.pronoun(word);
  if (pronoun?.gender) {
    const shown = pronoun.cases.includes('reflexive') ? 'themselves' : null;
    return { shown, gender: pronoun.gender, isPronoun: true };
  }
  const sex = SEX_ADJECTIVES.get(word.toLowerCase());
  if (sex) return { shown: 'adult', gender: sex };
  if (!mention) return {};
  if (inTitle)
    return lexicon.title(word)?.gender ? { shown: 'Dr', gender: mention.title?.gender } : {};
  const gender = mention.title?.gender ?? mention.ownGender;
  if (mention.kind === 'name') {
    const isGendered = lexicon.firstName(word)?.gender !== undefined;
    return { gender, firstName: isGendered ? word.toLowerCase() : undefined };
  }
  // A coined word such as "lobsterwoman" has a gender, but no entry of its own.
  const isCoined = mention.ownGender && word === mention.text && !lexicon.genderedNoun(word);
  return { gender, shown: isCoined ? 'person' : neutralNoun(word, lexicon) };
}

function neutralNoun(word: string, lexicon: EnglishLexicon): string {
  const noun = lexicon.genderedNoun(word);
  if (!noun) return word;
  // "Waiter" serves for both, and says more than any neutral word for it.
  const common = noun.masculine && lexicon.genderedNoun(noun.masculine);
  const neutral =
    common && !common.isEvidence && !/m[ae]n$/.test(common.word) ? common.word : noun.neutral;
  return /^\p{Lu}/u.test(word) ? capitalise(neutral) : neutral;
}

function quieten(word: string, mention: Mention | undefined): string {
  return mention?.kind === 'name' || word === 'I'
    ? capitalise(word.toLowerCase())
    : word.toLowerCase();
}

function plainSpelling(word: string): string {
  return word.slice(0, LONGEST_PIECE).replace(ATOM, 'X').replace(/[‘’]/, "'").replace(/[“”]/, '"');
}
