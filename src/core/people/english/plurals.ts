import type { ReadResource } from '../../resources';
import { readTable } from './table';

/** All plurals of a lower-case noun, the usual one first. */
export type PluralsOf = (lemma: string) => [string, ...string[]];

/** The head comes first in "sister-in-law", "head of state" and "attorney general". */
const AFTER_HEAD =
  /[ -](?:in|of|at|de)[ -].+$|(?<=attorney|secretary|governor|consul|prosecutor)[ -]general$|-elect$| public$/;

export function loadPlurals(read: ReadResource): PluralsOf {
  const irregular = new Map(
    readTable(read, 'plurals').map(([singular, plurals = '']) => [singular, plurals.split(' ')]),
  );
  return (lemma) => {
    const tail = AFTER_HEAD.exec(lemma)?.[0] ?? '';
    const front = lemma.slice(0, lemma.length - tail.length);
    const cut = irregular.has(front) ? 0 : front.search(/[^ -]*$/);
    const head = front.slice(cut);
    const [usual = regularPlural(head), ...others] = irregular.get(head) ?? [];
    const whole = (plural: string) => front.slice(0, cut) + plural + tail;
    return [whole(usual), ...others.map(whole)];
  };
}

function regularPlural(word: string): string {
  if (word.endsWith('man')) return `${word.slice(0, -3)}men`;
  if (word.endsWith('wife')) return `${word.slice(0, -2)}ves`;
  if (word.endsWith('child')) return `${word}ren`;
  if (word.endsWith('person')) return `${word.slice(0, -6)}people`;
  if (word.endsWith('ese')) return word;
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h)$/.test(word) ? `${word}es` : `${word}s`;
}
