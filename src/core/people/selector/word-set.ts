import { stemsOfParticiple, stemsOfSForm } from '../english/vocabulary';
import type { Word } from './words';

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export function isIn(set: ReadonlySet<string>, word: Word | undefined): boolean {
  return word !== undefined && set.has(word.normal);
}

/** Also true for a regular plural, past tense or participle of a member. */
export function isFormIn(set: ReadonlySet<string>, word: Word | undefined): boolean {
  if (!word) return false;
  const { normal } = word;
  return [normal, ...stemsOfSForm(normal), ...stemsOfParticiple(normal)].some((stem) =>
    set.has(stem),
  );
}
