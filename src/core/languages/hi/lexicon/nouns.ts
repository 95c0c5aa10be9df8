import type { Gender, GrammaticalNumber } from '../../../gender';
import { withEnding } from '../endings';
import { keyOf } from '../spelling';

/** A noun for a person. The two forms are equal where only the words around it show gender. */
export interface Noun extends Record<Gender, string> {
  /** The masculine serves a woman too: अध्यक्ष beside अध्यक्षा. */
  isFeminineOptional: boolean;
  /** The grammatical gender, where it is the same whoever is meant: व्यक्ति. */
  fixed?: Gender;
  /** The masculine turns -ा into -े, as लड़का does and नेता does not. */
  declines: boolean;
  /** Kin, men and women: no form of it serves the other gender. */
  isNatural: boolean;
}

export interface NounForm {
  gender: Gender;
  number: GrammaticalNumber;
  /** Before a postposition. */
  oblique: boolean;
}

export const NUMBERS_AND_CASES = (['singular', 'plural'] as const).flatMap((number) =>
  [false, true].map((oblique) => ({ number, oblique })),
);

/** Reads "लेखक/लेखिका", "डॉक्टर", "अध्यक्ष/~अध्यक्षा" or "व्यक्ति=m". */
export function parseNoun(
  entry: string,
  isKin: boolean,
  keepsEnding: (key: string) => boolean,
): Noun {
  const [forms = '', fixed] = entry.split('=');
  const [masculine = '', feminine = masculine] = forms.split(/\/~?/);
  const isAgentNoun = masculine.endsWith('ता') && !/(?:ती|तिया)$/u.test(feminine);
  const declines = /[ाआ]$/u.test(masculine) && !isAgentNoun && !keepsEnding(keyOf(masculine));
  return {
    masculine,
    feminine,
    isFeminineOptional: forms.includes('~'),
    fixed: fixed === undefined ? undefined : fixed === 'f' ? 'feminine' : 'masculine',
    declines,
    isNatural: masculine !== feminine && (isKin || declines),
  };
}

/** "भाई" and "बहन" state a fact that "बेटा" and "बेटी" only inflect. */
export function hasTwoRoots({ masculine, feminine, isNatural }: Noun): boolean {
  return isNatural && !feminine.startsWith(masculine.slice(0, -1));
}

/** The form to write: an optional feminine is only read. */
export function nameBy(noun: Noun, form: NounForm): string {
  return decline(noun, noun.isFeminineOptional ? { ...form, gender: 'masculine' } : form);
}

export function decline(noun: Noun, form: NounForm): string {
  const words = noun[form.gender].split(' ');
  const feminineWords = noun.feminine.split(' ');
  const head = words.pop() ?? '';
  // A noun with one form for both keeps its masculine plural: "तीन डॉक्टर आईं".
  const hasOwnFeminine = form.gender === 'feminine' && noun.feminine !== noun.masculine;
  if (noun.fixed === 'feminine' || hasOwnFeminine) {
    return [...words, form.number === 'plural' ? femininePlural(head, form.oblique) : head].join(
      ' ',
    );
  }
  if (form.number === 'singular' && !form.oblique) return noun.masculine;
  const lead = words.map((word, at) => (word === feminineWords[at] ? word : withEnding(word, 'े')));
  const inflected = noun.declines ? withEnding(head, 'े') : head;
  const isObliquePlural = form.number === 'plural' && form.oblique;
  return [...lead, isObliquePlural ? obliquePlural(head, noun.declines) : inflected].join(' ');
}

/** The endings of a noun, and what they become in the feminine plural and the oblique plural. */
const PLURALS: readonly [ending: RegExp, feminine: string, oblique: string][] = [
  [/(?<=[तद][ाी])(?<!भती)जी$/u, 'जी', 'जी'],
  [/(?:िया|[िी])$/u, 'ियाँ', 'ियों'],
  [/ई$/u, 'इयाँ', 'इयों'],
  [/[ुू]$/u, 'ुएँ', 'ुओं'],
  [/(?<=ा)ँ$/u, 'एँ', 'ओं'],
  [/(?<=[ाोआओ])$/u, 'एँ', 'ओं'],
  [/्?$/u, 'ें', 'ों'],
];

function femininePlural(word: string, oblique: boolean): string {
  const [ending = /$/, direct = '', inflected = ''] =
    PLURALS.find(([each]) => each.test(word)) ?? [];
  return word.replace(ending, oblique ? inflected : direct);
}

function obliquePlural(word: string, declines: boolean): string {
  return declines ? word.replace(/ा$/u, 'ों').replace(/आ$/u, 'ओं') : femininePlural(word, true);
}
