import type { ReadResource } from '../../resources';
import { readTable } from './table';

/** What is known of words that are not people. Every look-up takes a key (see `keyOf`). */
export interface Vocabulary {
  /** Whether a dictionary has the word in lower case, inflected or not. */
  isOrdinary(key: string): boolean;
  /** Whether it can be the base form of a verb. */
  isVerb(key: string): boolean;
  /** Whether it is a rare word, a name or a foreign word that looks like a mistyped noun. */
  isLookalike(key: string): boolean;
  isSurname(key: string): boolean;
  /** Whether it names a place, a firm, a product or a date. */
  isThingName(key: string): boolean;
}

export function loadVocabulary(read: ReadResource): Vocabulary {
  const words = new Map(readTable(read, 'words').map(([word, kind]) => [word, kind]));
  const memberOf = (name: string) => {
    const members = new Set(readTable(read, name).map(([word]) => word));
    return (key: string) => members.has(key);
  };
  const isVerb = (key: string) => words.get(key) === 'v';
  return {
    isOrdinary: (key) =>
      words.has(key) ||
      stemsOfSForm(key).some((stem) => words.get(stem) !== undefined) ||
      stemsOfParticiple(key).some(isVerb),
    isVerb,
    isLookalike: memberOf('lookalikes'),
    isSurname: memberOf('surnames'),
    isThingName: memberOf('thing-names'),
  };
}

/** What "tries" or "coaches" could be a form of. */
export function stemsOfSForm(word: string): string[] {
  if (!/[^s]s$/.test(word)) return [];
  const stems = [word.slice(0, -1)];
  if (/(?:[sxzo]|[cs]h)es$/.test(word)) stems.push(word.slice(0, -2));
  if (word.endsWith('ies')) stems.push(`${word.slice(0, -3)}y`);
  return stems;
}

/** What "hoped", "tried" or "running" could be a form of. */
export function stemsOfParticiple(word: string): string[] {
  const stem = word.replace(/(?:ed|ing)$/, '');
  if (stem === word || stem.length < 2) return [];
  return [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')];
}
