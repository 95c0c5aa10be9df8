import { ATOM } from '../text/rich-text';
import { countLeading } from '../text/search';
import { sliceSpan, type Span } from '../text/span';
import type { Piece } from './draft';
import { cut } from './prose';

/** Pieces read as one string, in which all but text is one `ATOM`. */
export interface PieceText<T> {
  text: string;
  slice(span: Span): (T | Piece)[];
}

export function joinPieces<T extends { kind: string }>(
  items: readonly (T | Piece)[],
): PieceText<T> {
  let length = 0;
  const placed = items.map((item) => {
    const text = isText(item) ? item.text : ATOM;
    return { item, text, start: length, end: (length += text.length) };
  });
  return {
    text: placed.map(({ text }) => text).join(''),
    slice: ({ start, end }) =>
      start >= end
        ? []
        : placed
            .slice(
              countLeading(placed, (each) => each.end <= start),
              countLeading(placed, (each) => each.start < end),
            )
            .map(({ item, start: from, end: to }) =>
              isText(item)
                ? cut(item, Math.max(start, from) - from, Math.min(end, to) - from)
                : item,
            ),
  };
}

function isText(item: { kind: string }): item is Extract<Piece, { kind: 'text' }> {
  return item.kind === 'text';
}

/**
 * The characters that write a span of a form unchanged, or all of it. A plain slice of the file
 * would take in the syntax and the branches that the form skips.
 */
export function markupAmong(content: string, pieces: readonly Piece[], span?: Span): string {
  return joinMarkup(pieces, (each) => sliceSpan(content, each), span);
}

/** As `markupAmong`, where `spell` gives the characters of a span. */
export function joinMarkup(
  pieces: readonly Piece[],
  spell: (span: Span) => string,
  { start, end }: Span = { start: 0, end: Infinity },
): string {
  return pieces
    .slice(
      countLeading(pieces, (each) => each.end <= start),
      countLeading(pieces, (each) => each.start < end),
    )
    .map(
      (piece) =>
        (piece.kind === 'atom' && piece.source) ||
        spell({ start: Math.max(start, piece.start), end: Math.min(end, piece.end) }),
    )
    .join('');
}
