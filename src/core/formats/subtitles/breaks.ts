import type { BreakWords } from '../../languages/line-breaks';
import { spanOfMatch, type Span } from '../../text/span';

export interface Word extends Span {
  text: string;
}

/** What a break costs, as so many characters of imbalance. */
const COSTS = { sentence: -16, clause: -11, opening: -4, name: 7, clinging: 14, sign: 40 };

/** What lies between the spaces at which a line may break. */
export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(/[^ \t\r\n]+/g), (match) => ({
    text: match[0],
    ...spanOfMatch(match),
  })).filter((word) => word.text.trim());
}

/** Marks that sit on a letter take no room. */
export function widthOf(text: string): number {
  return text.replace(/[\p{Mn}\p{Cf}\uDC00-\uDFFF]/gu, '').length;
}

/**
 * Divides words into parts of about the given weights, none empty, and gives the index of each
 * part's first word but the first part's. There must be a word for each part.
 */
export function chooseBreaks(
  words: readonly Word[],
  weights: readonly number[],
  language: BreakWords,
  widest = Infinity,
): number[] {
  let total = 0;
  const ends = words.map(({ text }) => (total += widthOf(text) + 1));
  const costs = words.map((word, at) => costOf(words[at - 1]?.text ?? '', word.text, language));
  const allWeight = weights.reduce((sum, weight) => sum + weight, 0);
  let weightBefore = 0;
  /** For each word, the least cost of the breaks so far if the last is before it. */
  let least = words.map((_, at): number => (at === 0 ? 0 : Infinity));
  const origins = weights.slice(0, -1).map((weight, index) => {
    const ideal = (total * (weightBefore += weight)) / allWeight;
    const room = (parts: number) => parts * (widest + 1);
    const origin: number[] = [];
    const earlier = least;
    let best = 0;
    least = words.map((_, at) => {
      if ((earlier[at - 1] ?? Infinity) < (earlier[best] ?? Infinity)) best = at - 1;
      origin.push(best);
      if (at === 0) return Infinity;
      const used = ends[at - 1] ?? 0;
      const over = Math.max(
        used - room(index + 1),
        total - used - room(weights.length - index - 1),
      );
      const own = Math.abs(used - ideal) + (costs[at] ?? 0) + (over > 0 ? 100 + over * 10 : 0);
      return (earlier[best] ?? Infinity) + own;
    });
    return origin;
  });
  let at = least.indexOf(least.reduce((a, b) => Math.min(a, b), Infinity));
  const breaks = origins.reverse().map((origin) => {
    const own = at;
    at = origin[own] ?? 0;
    return own;
  });
  return breaks.reverse();
}

function costOf(before: string, after: string, { leading, trailing, opening }: BreakWords): number {
  const [last, next] = [before.toLowerCase(), after.toLowerCase().replace(/[,.!?;:…।]{1,4}$/, '')];
  if (![before, after].every((word) => /[\p{L}\d\uFFFC]/u.test(word))) return COSTS.sign;
  if (leading.has(last)) return COSTS.clinging;
  const tail = before.slice(-4);
  if (/[.!?…।]["”»)\]]*$/.test(tail)) return COSTS.sentence;
  if (/[,;:]["”»)]*$/.test(tail)) return COSTS.clause;
  if (trailing.has(next) || /\d$/.test(tail)) return COSTS.clinging;
  if (opening.has(next)) return COSTS.opening;
  return /^\p{Lu}/u.test(before) && /^\p{Lu}/u.test(after) ? COSTS.name : 0;
}
