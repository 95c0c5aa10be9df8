import { DEVANAGARI_ABBREVIATIONS } from '../../../text/abbreviations';
import { ATOM } from '../../../text/rich-text';
import { findAll, type Word as Written } from '../../../translation/words';
import { endingOf, type Ending } from '../endings';
import type { Entry, Lexicon } from '../lexicon';
import type { Verb } from '../lexicon/verbs';
import { keyOf } from '../spelling';
import { EMPHASES, HONORIFICS, POSTPOSITIONS } from './closed';

/** A word or a mark. */
export interface Word extends Written, Entry {
  key: string;
  isMark: boolean;
  /** Absent where both are written: "सकता/सकती". */
  ending?: Ending;
  /** A hyphen joins it to the next word. */
  isJoined: boolean;
  before?: Word;
  after?: Word;
}

const LETTERS = '[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}\\u200C\\u200D]*';
const TOKEN = new RegExp(
  [
    `(?:${DEVANAGARI_ABBREVIATIONS})\\.`,
    '\\d+(?:[.,:]\\d+)+',
    `${LETTERS}(?:/${LETTERS})?`,
    // A blanked quotation is one mark, and a hyphen inside a word is none.
    '”+|(?<![\\p{L}\\p{M}])-|[^\\s\\p{Cf}-]',
  ].join('|'),
  'gu',
);

export function wordsIn(text: string, lexicon: Lexicon): Word[] {
  const words = findAll(text, TOKEN).map((written): Word => {
    const [first = '', second] = written.text.split(/(?<=.)\//);
    const key = keyOf(first);
    return {
      ...written,
      ...lexicon.entryOf(key),
      key,
      isMark: key !== ATOM && !/[\p{L}\p{N}]/u.test(key),
      ending: second ? undefined : endingOf(key),
      isJoined: text[written.end] === '-',
    };
  });
  words.forEach((word, at) => Object.assign(word, { before: words[at - 1], after: words[at + 1] }));
  return words;
}

export function verbOf(word: Word | undefined, ...forms: Verb['form'][]): Verb | undefined {
  return word?.verbs.find(({ form }) => forms.includes(form));
}

export function isIn(set: ReadonlySet<string>, word: Word | undefined): boolean {
  return word !== undefined && set.has(word.key);
}

/** The nearest word on one side that is not of the set. */
export function beyond(word: Word, side: 'before' | 'after', skipped: ReadonlySet<string>) {
  let other = word[side];
  for (let steps = 0; steps < 4 && isIn(skipped, other); steps++) other = other?.[side];
  return other;
}

const BEFORE_POSTPOSITION = new Set([...EMPHASES, ...HONORIFICS].filter((key) => key !== 'तो'));

/** The postposition that governs a word. */
export function postpositionOf(word: Word): Word | undefined {
  const next = beyond(word, 'after', BEFORE_POSTPOSITION);
  return isIn(POSTPOSITIONS, next) ? next : undefined;
}

/** Whether it is an adjective with the endings -ा, -े and -ी. */
export function declines({ kind, key, before }: Word): boolean {
  // "छोटा-सा" is no postposition.
  if (/^स[ाेी]$/u.test(key)) return key !== 'से' || before?.isJoined === true;
  return key === 'ऐसे' || kind === 'state' || kind === 'quality' || /वाल[ाेी]$/u.test(key);
}

export function isAdjective(word: Word): boolean {
  return declines(word) || word.kind === 'fixed-state' || word.kind === 'fixed-quality';
}
