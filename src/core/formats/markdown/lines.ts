import type { Span } from '../../text/span';
import type { Piece } from '../draft';
import type { Wrapping } from '../layout';
import { findJoinedLines, wrapWidth, type LineShape } from '../wrapped-lines';
import type { Scope } from './page';
import { afterMargin } from './text-pieces';

/** A line that instructs a site generator: an alert, an admonition, a template tag, a table. */
const DIRECTIVE =
  /^(?:\[![A-Za-z]+\][+-]?$|:{3}|!{3} |\?{3}\+? |\{%.*%\}$|\{\{[<%].*\}\}$|\{:.*\}$|\[(?:TOC|\[_?toc_?\])\]$|\$\$)/i;
/** Alone on the first line, a tag makes its block HTML. */
const LONE_TAG = /^<\/?[\w-]+(?:\s[^<>]*)?>$/;
const LONGEST_MARGIN = 1000;

/** Decides which of a block's line ends only wrap it, and which must stay where they are. */
export function arrangeLines(
  scope: Scope,
  pieces: readonly Piece[],
): { pieces: Piece[]; wrapping?: Wrapping } {
  const { text } = scope.page;
  const start = pieces[0]?.start ?? 0;
  const column = columnOf(text, start);
  const lines = linesOf(scope, { start, end: pieces.at(-1)?.end ?? 0 }, column);
  const wrapped = findJoinedLines(lines);
  const isDirective = lines.map(
    (line, index) => DIRECTIVE.test(line.text) || (index === 0 && LONE_TAG.test(line.text)),
  );
  const arranged: Piece[] = [];
  let lineBreak: string | undefined;
  let index = 0;
  for (const piece of pieces) {
    while ((lines[index + 1]?.start ?? Infinity) <= piece.start) index++;
    const [line, next] = [lines[index], lines[index + 1]];
    const source = text.slice(piece.start, piece.end);
    const isLineEnd = piece.kind === 'text' && /[\r\n]/.test(source);
    if (isLineEnd && wrapped[index] && !isDirective[index] && !isDirective[index + 1]) {
      lineBreak ??= text.slice(line?.end, next?.start).replace(/^[ \t]+/, '');
      arranged.push(piece);
    } else if (isLineEnd || (piece.kind === 'text' && isDirective[index])) {
      const { start, end } = piece;
      arranged.push({ kind: 'atom', start, end, role: 'break', display: isLineEnd ? ' ' : source });
    } else arranged.push(piece);
  }
  const wrapping = lineBreak ? { width: wrapWidth(lines), column, lineBreak } : undefined;
  return { pieces: arranged, wrapping };
}

function columnOf(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && offset - start < LONGEST_MARGIN && !/[\r\n]/.test(text[start - 1] ?? ''))
    start--;
  return offset - start;
}

function linesOf(scope: Scope, span: Span, column: number): (Span & LineShape)[] {
  const source = scope.page.text.slice(span.start, span.end);
  return Array.from(source.matchAll(/[^\r\n]+/g), ({ 0: line, index }) => {
    const lineStart = span.start + index;
    const start = index === 0 ? lineStart : afterMargin(scope, lineStart);
    const text = line.slice(start - lineStart).trimEnd();
    const width = (index === 0 ? column : start - lineStart) + text.length;
    return { start, end: start + text.length, text, width };
  });
}
