import type { Romanian } from '../lexicon';
import type { Gender, GrammaticalNumber } from '../../../gender';
import type { Replacement } from '../../../text/span';
import type { Word } from '../../../translation/words';
import type { NounPair } from '../inflection/noun';
import type { Dictionary } from '../lexicon/dictionary';
import { respell, type Token } from './tokens';

export interface Lexicon {
  dictionary: Dictionary;
  readingsOf: Romanian['readingsOf'];
  /** Whether the masculine may name a woman: "ea este medic", "doamna director". */
  servesBoth(pair: NounPair): boolean;
}

export interface Sentence extends Lexicon {
  text: string;
  tokens: readonly Token[];
}

/** The tokens from `first` to `last`, both included. */
export interface Stretch {
  first: number;
  last: number;
}

/** What a word must agree with. */
export interface Controller {
  number: GrammaticalNumber;
  isOblique: boolean;
}

/** A word that shows a gender because of another word. */
export interface Link extends Word {
  shows: Gender;
  /** The edits that give it the other gender. */
  flip: Replacement[];
  /** It may belong to something else, so it is never an error by itself. */
  doubtful: boolean;
}

/** The empty string beyond either end. */
export function keyAt({ tokens }: Sentence, index: number): string {
  return tokens[index]?.key ?? '';
}

/** The keys of these tokens, parted by spaces. */
export function keysOf({ tokens }: Sentence, first: number, last: number): string {
  return tokens
    .slice(Math.max(first, 0), Math.max(last + 1, 0))
    .map(({ key }) => key)
    .join(' ');
}

/** Whether the word is a masculine noun that may name a woman. */
export function isTitleForEither(sentence: Sentence, key: string): boolean {
  return sentence
    .readingsOf(key)
    .some(({ pair, gender }) => gender === 'masculine' && sentence.servesBoth(pair));
}

export function wordOf({ text, tokens }: Sentence, { first, last }: Stretch): Word {
  const start = tokens[first]?.start ?? 0;
  const end = tokens[last]?.end ?? start;
  return { start, end, text: text.slice(start, end) };
}

/** Nothing if the token is neither of the forms, or if they are the same. */
export function linkOf(
  token: Token | undefined,
  { masculine, feminine }: Record<Gender, string>,
  doubtful = false,
): Link | undefined {
  if (!token || masculine === feminine) return undefined;
  if (token.key !== masculine && token.key !== feminine) return undefined;
  const [shows, other] =
    token.key === masculine
      ? (['masculine', feminine] as const)
      : (['feminine', masculine] as const);
  const { start, end, text } = token;
  return { start, end, text, shows, flip: [respell(token, other)], doubtful };
}

/** Reads "un/o acest/această" as pairs of forms. */
export function pairsOf(table: string): Record<Gender, string>[] {
  return table
    .trim()
    .split(/\s+/)
    .map((pair) => {
      const [masculine = '', feminine = ''] = pair.split('/');
      return { masculine, feminine };
    });
}

export function formsOf(key: string, pairs: readonly Record<Gender, string>[]) {
  return pairs.find(({ masculine, feminine }) => key === masculine || key === feminine);
}

export function linkAmong(
  token: Token | undefined,
  pairs: readonly Record<Gender, string>[],
  doubtful = false,
): Link | undefined {
  const forms = formsOf(token?.key ?? '', pairs);
  return forms && linkOf(token, forms, doubtful);
}
