import type { GrammaticalNumber } from '../gender';
import type { Replacement, Span } from '../text/span';
import { casedLike } from '../translation/words';

/** Puts a stand-in over an English word, and mends "a" or "an" before it and the possessive after it. */
export function substitute(
  text: string,
  { start, end, number, possessive }: Span & { number: GrammaticalNumber; possessive: boolean },
  word: string,
): Replacement[] {
  const before = text.slice(0, start);
  const opens = !/[\p{L}\p{N}]/u.test(before);
  const edits = [{ start, end, text: opens ? casedLike(text.slice(start), word) : word }];
  const article = /(?<!\p{L})an?(?= $)/iu.exec(before);
  if (article) {
    const fitting = casedLike(article[0], /^[aeiou]/i.test(word) ? 'an' : 'a');
    edits.push({ start: article.index, end: start - 1, text: fitting });
  }
  const ending = possessive && /^'s?(?!\p{L})/u.exec(text.slice(end))?.[0];
  if (ending) {
    const fitting = number === 'plural' && word.endsWith('s') ? "'" : "'s";
    edits.push({ start: end, end: end + ending.length, text: fitting });
  }
  return edits;
}
