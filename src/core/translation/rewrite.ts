import { splice, type Replacement, type Span } from '../text/span';

/** A changed text that remembers where everything went. */
export interface Rewrite {
  text: string;
  /** A span that touches a replaced stretch grows to all of its replacement. */
  forward(span: Span): Span;
  back(span: Span): Span;
}

interface Move {
  from: Span;
  to: Span;
}

export function rewrite(text: string, replacements: readonly Replacement[]): Rewrite {
  let shift = 0;
  const moves = replacements
    .toSorted((a, b) => a.start - b.start || a.end - b.end)
    .map((from): Move => {
      const start = from.start + shift;
      shift += from.text.length - (from.end - from.start);
      return { from, to: { start, end: start + from.text.length } };
    });
  const reversed = moves.map(({ from, to }) => ({ from: to, to: from }));
  return {
    text: splice(text, replacements),
    forward: (span) => follow(moves, span),
    back: (span) => follow(reversed, span),
  };
}

function follow(moves: readonly Move[], span: Span): Span {
  const first = moves.findLast(({ from }) => from.start <= span.start);
  const last = moves.findLast(({ from }) => from.start < span.end);
  const after = ({ from, to }: Move, offset: number) => to.end + Math.max(0, offset - from.end);
  let { start, end } = span;
  if (first) start = span.start < first.from.end ? first.to.start : after(first, span.start);
  if (last) end = after(last, span.end);
  return { start, end: Math.max(start, end) };
}
