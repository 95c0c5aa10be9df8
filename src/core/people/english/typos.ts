import { distance } from 'fastest-levenshtein';
import { append } from '../collections';
import type { PersonNoun } from './nouns';

/** One slip turns a shorter word into too many others. */
const SHORTEST = 5;
/** No listed word is longer. */
const LONGEST = 24;

/**
 * Finds the noun that is one slip away: a letter added, lost or changed, or two swapped. It does
 * not ask whether the word is a real one.
 */
export function createTypoFinder(
  nouns: readonly PersonNoun[],
): (word: string) => PersonNoun | undefined {
  // People rarely get the first letter wrong, while different words often differ only there.
  const byInitial = new Map<string, PersonNoun[]>();
  for (const noun of nouns) {
    if (isInReach(noun.word) && !noun.cautions.includes('mostly-thing'))
      append(byInitial, noun.word.charAt(0), noun);
  }
  return (word) => {
    if (!isInReach(word)) return undefined;
    const near = (byInitial.get(word.charAt(0)) ?? []).filter((noun) => isOneSlip(word, noun.word));
    // "Techers" is one slip from "teachers", but a slip in the last letter leaves the number open.
    const fitting = near.filter((noun) => noun.word.endsWith('s') === word.endsWith('s'));
    const best = fitting.length > 0 ? fitting : near;
    return new Set(best.map((noun) => noun.lemma)).size === 1 ? best[0] : undefined;
  };
}

function isInReach(word: string): boolean {
  return word.length >= SHORTEST && word.length <= LONGEST && /^[a-z]+$/.test(word);
}

function isOneSlip(typed: string, meant: string): boolean {
  if (Math.abs(typed.length - meant.length) > 1) return false;
  const slips = distance(typed, meant);
  if (slips !== 2) return slips < 2;
  const at = Array.from(typed).findIndex((letter, index) => letter !== meant[index]);
  const swapped =
    typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return swapped === meant;
}
