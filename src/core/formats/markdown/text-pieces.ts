import { decodeString } from 'micromark-util-decode-string';
import type { Span } from '../../text/span';
import { textPiece, type Piece } from '../draft';
import type { Scope } from './page';

const ENTITY = String.raw`&#?\w{1,32};`;
const LINE_END = String.raw`(?<![ \t])[ \t]*(?:\r\n?|\n)`;
const IN_MARKDOWN = new RegExp(String.raw`\\[!-/:-@[-\x60{-~]|${ENTITY}|${LINE_END}`, 'g');
const IN_HTML = new RegExp(`${ENTITY}|${LINE_END}`, 'g');

/** Decodes escapes and entities. A line end and the margin after it become one space. */
export function textPieces(scope: Scope, span: Span, syntax: 'markdown' | 'html'): Piece[] {
  const { text } = scope.page;
  const pieces: Piece[] = [];
  let done = span.start;
  const source = text.slice(span.start, span.end);
  for (const match of source.matchAll(syntax === 'html' ? IN_HTML : IN_MARKDOWN)) {
    const start = Math.max(done, span.start + match.index);
    if (start > done) pieces.push(textPiece(text, done, start));
    done = span.start + match.index + match[0].length;
    const isLineEnd = /[\r\n]$/.test(match[0]);
    if (isLineEnd) done = Math.min(span.end, afterMargin(scope, done));
    const decoded = isLineEnd ? ' ' : decodeString(match[0]).replace(/[\r\n]/, ' ');
    pieces.push({ kind: 'text', start, end: done, text: decoded });
  }
  if (done < span.end) pieces.push(textPiece(text, done, span.end));
  return pieces;
}

/** Where the words of the line that starts at an offset begin. */
export function afterMargin({ page, quotes }: Scope, lineStart: number): number {
  let offset = lineStart;
  for (let marks = quotes; ; offset++) {
    const character = page.text[offset];
    if (character !== ' ' && character !== '\t' && !(character === '>' && marks-- > 0)) {
      return offset;
    }
  }
}
