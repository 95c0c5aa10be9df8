import { spanOfMatch, type Span } from '../text/span';

const JOINING = 'and|but|or|so|yet|while|whereas|because|although|though|however|then';
const OPENING = `${JOINING}|which|who|where|when|if|unless|since|until|as|with|including`;

/** The white space where a sentence can be cut, and how little is lost by cutting there. */
const BOUNDARIES: [RegExp, number][] = [
  [/(?<=\p{Ll}{3}[.?!]["”')]?)\s+(?=["“(]?\p{Lu})/gu, 6],
  [/(?<=;)\s+/g, 5],
  [/(?<=:|\s[-–—]|—)\s+/g, 4],
  [new RegExp(`(?<=,["”]?)\\s+(?=(?:${JOINING})\\b)`, 'g'), 3.5],
  [new RegExp(`(?<=,["”]?)\\s+(?=(?:${OPENING})\\b)`, 'g'), 3],
  [/(?<=,["”]?)\s+/g, 2.2],
  [/(?<=\w)\s+(?=\(|(?:but|because|although|while|whereas|unless)\b)/g, 2],
  [/(?<=\w)\s+(?=(?:and|or|which|who|that|when|if)\b)/g, 1.2],
];
const ANY_SPACE: [RegExp, number] = [/(?<=\S)\s+/g, 0];
const SHORTEST_CLAUSE = 8;

/** The gap between clauses that best halves the text. */
export function clauseGap(text: string): Span | undefined {
  return bestGap(text, BOUNDARIES, text.length / 2);
}

/**
 * Cuts text into stretches no longer than the limit, between clauses wherever there are any. Only
 * a single word can be longer.
 */
export function splitLong(text: string, limit: number): Span[] {
  const spans: Span[] = [];
  const nextSpace = /\s+/g;
  let start = 0;
  while (text.length - start > limit) {
    const aim = Math.min(limit * 0.7, (text.length - start) / 2);
    const window = text.slice(start, start + limit);
    const gap = bestGap(window, [...BOUNDARIES, ANY_SPACE], aim);
    const firstSpace = window.search(/\s/);
    nextSpace.lastIndex = start + (gap?.start ?? (firstSpace > 0 ? firstSpace : limit));
    const space = nextSpace.exec(text);
    if (!space) break;
    spans.push({ start, end: space.index });
    start = nextSpace.lastIndex;
  }
  return start < text.length ? [...spans, { start, end: text.length }] : spans;
}

function bestGap(text: string, kinds: [RegExp, number][], aim: number): Span | undefined {
  let best: { gap: Span; score: number } | undefined;
  for (const [pattern, strength] of kinds) {
    for (const gap of [...text.matchAll(pattern)].map(spanOfMatch)) {
      if (Math.min(gap.start, text.length - gap.end) < SHORTEST_CLAUSE) continue;
      const score = strength - (4 * Math.abs(gap.start - aim)) / text.length;
      if (!best || score > best.score) best = { gap, score };
    }
  }
  return best?.gap;
}
