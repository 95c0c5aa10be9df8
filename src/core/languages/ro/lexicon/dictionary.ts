import { LRUCache } from 'lru-cache';
import { lazy } from '../../../lazy';
import { loadedOnce, type ReadResource } from '../../../resources';
import { readTable } from './table';

/** What the inflection classes of the spelling dictionary tell of a word. */
const CLASSES = {
  adjective: /[DQSqt]/,
  /** Many adjectives and participles are filed here as well. */
  masculine: /[Ll]/,
  feminine: /[AFfRrsua]/,
  neuter: /[CcMPzn]/,
  noun: /[LlAFfRrsuaCcMPzn]/,
  verb: /[KBEHGINO]/,
};

export type WordClass = keyof typeof CLASSES;

export interface Dictionary {
  has(word: string): boolean;
  /** Whether the word is a form of a stem in this class. Irregular forms are in no class. */
  isIn(word: string, wordClass: WordClass): boolean;
}

interface SuffixRule {
  flag: string;
  strip: string;
  condition: RegExp;
}

const REMEMBERED = 20_000;
const LONGEST_WORD = 60;

/** The files are read for the first word. */
export const loadDictionary = loadedOnce((read): Dictionary => {
  const lookUp = lazy(() => createLookUp(read));
  // The rules ask about each word many times.
  const known = new LRUCache<string, string | false>({
    max: REMEMBERED,
    memoMethod: (word) => lookUp()(word) ?? false,
  });
  const flagsOf = (word: string) => word.length <= LONGEST_WORD && known.memo(word);
  return {
    has: (word) => flagsOf(word) !== false,
    isIn: (word, wordClass) => CLASSES[wordClass].test(flagsOf(word) || ''),
  };
});

/**
 * Finds the flags of a word by taking its suffix off. The stems stay one string, since the two million forms
 * that they stand for would not fit in memory.
 */
function createLookUp(read: ReadResource): (word: string) => string | undefined {
  const stems = read('lexicons/ro/stems.tsv');
  const firstRow = /^(?:#.*\r?\n)*/.exec(stems)?.[0].length ?? 0;
  const rules = readSuffixRules(read);
  const longestSuffix = Math.max(...[...rules.keys()].map(({ length }) => length));

  function flagsOfStem(stem: string): string | undefined {
    for (let low = firstRow, high = stems.length; low < high;) {
      const start = stems.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
      const tab = stems.indexOf('\t', start);
      const next = stems.indexOf('\n', tab) + 1 || stems.length;
      const found = stems.slice(start, tab);
      if (found === stem) return stems.slice(tab + 1, next).trim();
      if (found < stem) low = next;
      else high = start;
    }
    return undefined;
  }

  return (word) => {
    let flags = flagsOfStem(word);
    for (let cut = Math.max(1, word.length - longestSuffix); cut <= word.length; cut++) {
      for (const { flag, strip, condition } of rules.get(word.slice(cut)) ?? []) {
        const stem = word.slice(0, cut) + strip;
        if (condition.test(stem) && flagsOfStem(stem)?.includes(flag)) flags = (flags ?? '') + flag;
      }
    }
    return flags;
  };
}

/** By the letters that they add. */
function readSuffixRules(read: ReadResource): Map<string, SuffixRule[]> {
  const rules = new Map<string, SuffixRule[]>();
  for (const row of readTable(read, 'affixes')) {
    const [flag = '', strip = '', add = '', condition = ''] = row.map((cell) =>
      cell === '0' ? '' : cell,
    );
    const rule = { flag, strip, condition: new RegExp(`${condition}$`) };
    rules.set(add, [...(rules.get(add) ?? []), rule]);
  }
  return rules;
}
