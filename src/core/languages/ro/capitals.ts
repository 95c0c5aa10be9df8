import { UNKNOWN } from '../../translation/engine';

/** Maps the letters around a gap, such as `^_ar`, to the letters that fill it. */
export type CapitalContexts = ReadonlyMap<string, string>;

const GAP = '_';
const WORD = new RegExp(`[\\p{L}${UNKNOWN}]+`, 'gu');
const UNKNOWNS = new RegExp(`${UNKNOWN}+`, 'g');
const WIDEST_CONTEXT = 12;

/**
 * The contexts of the gap at `index` of a lower-case word, narrowest first. Each adds a letter,
 * to the right and to the left in turn. `^` and `$` are the ends of the word.
 */
export function contextsOf(word: string, index: number): string[] {
  const before = `^${word.slice(Math.max(0, index - WIDEST_CONTEXT), index)}`;
  const after = `${word.slice(index + 1, index + 1 + WIDEST_CONTEXT)}$`;
  const contexts = [];
  let [left, right] = [1, 0];
  while (left + right <= WIDEST_CONTEXT) {
    contexts.push(`${before.slice(-left)}*${after.slice(0, right)}`);
    if (right < after.length && (right <= left || left === before.length)) right++;
    else if (left < before.length) left++;
    else break;
  }
  return contexts;
}

/** Fills in Ș, Ț, Ă and Â. An `UNKNOWN` that cannot be one of them stays. */
export function restoreCapitals(text: string, contexts: CapitalContexts): string {
  return text.replace(WORD, (word) => {
    if (!word.includes(UNKNOWN)) return word;
    const gapped = word.replace(UNKNOWNS, GAP);
    const lower = gapped.toLowerCase();
    return gapped.replaceAll(GAP, (_, index: number) => {
      const known = contextsOf(lower, index).findLast((context) => contexts.has(context));
      return contexts.get(known ?? '')?.toUpperCase() ?? UNKNOWN;
    });
  });
}
