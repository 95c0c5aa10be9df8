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

const ENDS_IN_WORD = /[\p{L}\p{M}\p{N}]$/u;
const STARTS_IN_WORD = /^[\p{L}\p{M}\p{N}]/u;

/**
 * Where the words stand, but not inside a longer word. The edges are tested apart, since a pattern
 * with those classes takes a millisecond to compile.
 */
export function findWhole(text: string, words: string, flags: '' | 'i' = ''): Word[] {
  const pattern = new RegExp(words.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'), `gu${flags}`);
  const places: Word[] = [];
  for (let match; words && (match = pattern.exec(text));) {
    const [start, end] = [match.index, pattern.lastIndex];
    // Two code units hold any character.
    const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 2)];
    if (!ENDS_IN_WORD.test(before) && !STARTS_IN_WORD.test(after))
      places.push({ start, end, text: match[0] });
    else pattern.lastIndex = start + ((text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1);
  }
  return places;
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
