import type { Word } from './word';

export function isIn(set: ReadonlySet<string>, word: Word | undefined): boolean {
  return word !== undefined && set.has(word.normal);
}

export function is(word: Word | undefined, ...spellings: string[]): boolean {
  return word !== undefined && spellings.includes(word.normal);
}

/** Also true for a regular plural, past tense or participle of a member. */
export function isFormIn(set: ReadonlySet<string>, word: Word | undefined): boolean {
  return word?.entry.stems.some((stem) => set.has(stem)) ?? false;
}

export function hasPos(word: Word | undefined, ...tags: string[]): boolean {
  return word !== undefined && tags.includes(word.pos);
}

export function matches(word: Word | undefined, pattern: RegExp): boolean {
  return word !== undefined && pattern.test(word.normal);
}

export function endsInS(word: Word | undefined): boolean {
  return matches(word, /[^s]s$/);
}
