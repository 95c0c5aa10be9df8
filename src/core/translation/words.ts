import { capitalise } from '../text/capitalise';
import type { Span } from '../text/span';

export interface Word extends Span {
  text: string;
}

export function findAll(text: string, pattern: RegExp): Word[] {
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
    text: found,
  }));
}

/** Runs of letters and digits: the words that the engine links. */
export function wordsOf(text: string): Word[] {
  return findAll(text, /[\p{L}\p{M}\p{N}]+/gu);
}

/** Words as a reader sees them: "l-a" and "prim-ministru" are one each. */
export function compoundsOf(text: string): Word[] {
  return findAll(text, /[\p{L}\p{M}\p{N}]+(?:-[\p{L}\p{M}\p{N}]+)*/gu);
}

/** Matches the text, but not inside a longer word. */
export function wholeWord(text: string, flags = ''): RegExp {
  const escaped = text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return new RegExp(`(?<![\\p{L}\\p{M}\\p{N}])${escaped}(?![\\p{L}\\p{M}\\p{N}])`, `gu${flags}`);
}

export function isCapitalised(word: string): boolean {
  return /^\p{Lu}/u.test(word);
}

/** The word, with a capital if the model has one. */
export function casedLike(model: string, word: string): string {
  return isCapitalised(model) ? capitalise(word) : word;
}

export function withoutAccents(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '');
}
