import { shiftSpan, sliceSpan, spanOfMatch, type Span } from '../../text/span';
import { fitted } from '../compact';
import { textPiece, type TextPiece } from '../draft';

/** How a file's quoted strings spell their text. */
export interface Spelling {
  /** Global. Matches one escape. */
  escapes: RegExp;
  unescape: (escape: string) => string;
  encode: (text: string) => string;
}

/** The span lies between a string's quotes. */
export function stringPieces(content: string, span: Span, spelling: Spelling): TextPiece[] {
  const pieces: TextPiece[] = [];
  let done = span.start;
  const readUpTo = (end: number) => end > done && pieces.push(textPiece(content, done, end));
  for (const match of sliceSpan(content, span).matchAll(spelling.escapes)) {
    const at = shiftSpan(spanOfMatch(match), span.start);
    readUpTo(at.start);
    pieces.push({ kind: 'text', ...at, text: spelling.unescape(match[0]) });
    done = at.end;
  }
  readUpTo(span.end);
  return fitted(pieces);
}

export function textOfPieces(pieces: readonly TextPiece[]): string {
  return pieces.map(({ text }) => text).join('');
}
