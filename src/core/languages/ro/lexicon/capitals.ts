import { UNKNOWN } from '../../../translation/engine';

/** Maps the letters around a gap, such as `^*ar`, to the capitals that fill it. */
export type CapitalContexts = ReadonlyMap<string, string>;

/** Marks a run of missing capitals in a word. */
export const GAP = '_';
export const WIDEST_CONTEXT = 12;

const WORD = new RegExp(`[\\p{L}${UNKNOWN}]+`, 'gu');
const UNKNOWNS = new RegExp(`${UNKNOWN}+`, 'g');
/** "Și-" is third person, so before these verbs the word is "Ți-". */
const DATIVE_YOU = new RegExp(
  `(?<![\\p{L}${UNKNOWN}])${UNKNOWN}(?=i-(?:am|ai|aș|ați|e|este|era)(?![\\p{L}${UNKNOWN}]))`,
  'giu',
);

/**
 * The gap at `index`, as `*`, with `width` of its neighbours, shared between its two sides as
 * evenly as the word allows. `^` and `$` are the ends of the word.
 */
export function contextOf(word: string, index: number, width: number): string {
  const before = `^${word.slice(Math.max(0, index - width), index)}`;
  const after = `${word.slice(index + 1, index + 1 + width)}$`;
  const left = Math.min(before.length, Math.max(Math.ceil(width / 2), width - after.length));
  return `${before.slice(-left)}*${after.slice(0, width - left)}`;
}

/** Fills in Ș, Ț, Ă and Â. An `UNKNOWN` that stands where none of them could stays. */
export function restoreCapitals(text: string, contexts: CapitalContexts): string {
  return text.replace(DATIVE_YOU, 'Ț').replace(WORD, (word) => {
    if (!word.includes(UNKNOWN)) return word;
    const gapped = word.replace(UNKNOWNS, GAP);
    const gaps = word.match(UNKNOWNS)?.values();
    return gapped.replaceAll(GAP, (_, index: number) => {
      const unknowns = gaps?.next().value ?? UNKNOWN;
      return lookUp(gapped, index, contexts) ?? unknowns;
    });
  });
}

function lookUp(word: string, index: number, contexts: CapitalContexts): string | undefined {
  for (let width = WIDEST_CONTEXT; width > 1; width--) {
    const capitals = contexts.get(contextOf(word, index, width));
    if (capitals) return capitals;
  }
  return undefined;
}
