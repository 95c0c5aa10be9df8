import { spanOfMatch, type Span } from '../../core/text/span';
import type { WordLink } from '../../core/translation/engine';

export interface TokenisedText {
  text: string;
  tokens: readonly Span[];
}

/** A character that the model could not write is most often a letter. */
const WORD = /[\p{L}\p{M}\p{N}\uFFFD]+/gu;

/** `attention[t][s]` is how much target token t drew on source token s. */
export function linkWords(
  source: TokenisedText,
  target: TokenisedText,
  attention: readonly ArrayLike<number>[],
): WordLink[] {
  const sourceWords = wordsOf(source);
  return wordsOf(target).flatMap(({ span, tokens: rows }) => {
    const weights = sourceWords.map(({ tokens: columns }) =>
      sum(rows, (row) => sum(columns, (column) => attention[row]?.[column] ?? 0)),
    );
    const greatest = Math.max(...weights);
    const best = sourceWords[weights.indexOf(greatest)];
    const weight = Math.min(1, greatest / Math.max(1, rows.length));
    return best ? [{ source: best.span, target: span, weight }] : [];
  });
}

/** Each word with the indices of the tokens that spell it. */
function wordsOf({ text, tokens }: TokenisedText): { span: Span; tokens: number[] }[] {
  let first = 0;
  return [...text.matchAll(WORD)].map(spanOfMatch).map((span) => {
    while ((tokens[first]?.end ?? Infinity) <= span.start) first++;
    const indices: number[] = [];
    for (let at = first; (tokens[at]?.start ?? Infinity) < span.end; at++) indices.push(at);
    return { span, tokens: indices };
  });
}

function sum(indices: readonly number[], valueAt: (index: number) => number): number {
  return indices.reduce((total, index) => total + valueAt(index), 0);
}
