import type { Gender } from '../../../gender';
import type { Replacement } from '../../../text/span';
import type { Word } from '../../../translation/words';
import { formsOf } from '../inflection/agreeing-words';
import type { Lexicon } from '../lexicon';
import { respell, tokensOf, type Token } from './tokens';

export interface Sentence extends Lexicon {
  text: string;
  tokens: readonly Token[];
}

/** The tokens from `first` to `last`, both included. */
export interface Stretch {
  first: number;
  last: number;
}

/** A word that shows a gender because of another word. */
export interface Link extends Word {
  shows: Gender;
  /** The edits that give it the other gender. */
  flip: Replacement[];
  /** It may belong to something else, so it is never an error by itself. */
  doubtful: boolean;
}

export function sentenceOf(
  text: string,
  { dictionary, readingsOf, servesBoth }: Lexicon,
): Sentence {
  return { dictionary, readingsOf, servesBoth, text, tokens: tokensOf(text) };
}

/** For a caller who has blanked out the quoted speech that must not count. */
export function withoutQuotes(sentence: Sentence): Sentence {
  return { ...sentence, tokens: sentence.tokens.map((token) => ({ ...token, isQuoted: false })) };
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

export function linkAmong(
  token: Token | undefined,
  pairs: readonly Record<Gender, string>[],
  doubtful = false,
): Link | undefined {
  const forms = formsOf(token?.key ?? '', pairs);
  return forms && linkOf(token, forms, doubtful);
}
