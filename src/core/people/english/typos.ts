import { distance } from 'fastest-levenshtein';
import type { PersonNoun } from './nouns';

/** One slip turns a shorter word into too many others. */
const SHORTEST = 5;
/** No listed word is longer, and the cost of a look-up grows with the square of the length. */
const LONGEST = 24;

/**
 * Finds the noun that is one slip away: a letter added, lost or changed, or two swapped. It does
 * not ask whether the word is a real one.
 */
export function createTypoFinder(
  nouns: readonly PersonNoun[],
): (word: string) => PersonNoun | undefined {
  const index = new Map<string, PersonNoun[]>();
  for (const noun of nouns) {
    if (!isInReach(noun.word) || noun.cautions.includes('mostly-thing')) continue;
    for (const key of deletions(noun.word)) if (!index.get(key)?.push(noun)) index.set(key, [noun]);
  }
  return (word) => {
    if (!isInReach(word)) return undefined;
    const near = deletions(word)
      .flatMap((key) => index.get(key) ?? [])
      .filter((noun) => isOneSlip(word, noun.word));
    // "Techers" is one slip from "teachers", but a slip in the last letter leaves the number open.
    const fitting = near.filter((noun) => noun.word.endsWith('s') === word.endsWith('s'));
    const best = fitting.length > 0 ? fitting : near;
    return new Set(best.map((noun) => noun.lemma)).size === 1 ? best[0] : undefined;
  };
}

function isInReach(word: string): boolean {
  return word.length >= SHORTEST && word.length <= LONGEST && /^[a-z]+$/.test(word);
}

/** People rarely get the first letter wrong, while different words often differ only there. */
function deletions(word: string): string[] {
  const all = [word];
  for (let at = 1; at < word.length; at++) all.push(word.slice(0, at) + word.slice(at + 1));
  return all;
}

function isOneSlip(typed: string, meant: string): boolean {
  if (distance(typed, meant) === 1) return true;
  const at = Array.from(typed).findIndex((letter, index) => letter !== meant[index]);
  const swapped =
    typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return swapped === meant;
}
