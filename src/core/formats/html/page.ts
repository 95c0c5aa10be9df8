import { decodeHTML, decodeHTMLStrict } from 'entities/decode';
import { countLeading } from '../../text/search';
import { sliceSpan, type Span } from '../../text/span';
import { textPiece, type AtomPiece, type Piece } from '../draft';
import { escapeXml } from '../xml/edit';

export interface Page {
  content: string;
  /** The content with filler in place of its templates. */
  masked: string;
  templates: readonly AtomPiece[];
  isXml: boolean;
}

const SPECIAL = /&#?\w{1,32};?|[ \t\r\n\f]{2,}|[\t\r\n\f]/g;

/** Text as a browser shows it: entities decoded, and each run of white space one space. */
export function readText(page: Page, span: Span, isAttribute = false): Piece[] {
  const { content, templates } = page;
  const decode = isAttribute ? decodeHTMLStrict : decodeHTML;
  const pieces: Piece[] = [];
  let done = span.start;
  const readUpTo = (end: number) => {
    const from = done;
    for (const { 0: found, index } of sliceSpan(content, { start: from, end }).matchAll(SPECIAL)) {
      const start = from + index;
      if (start > done) pieces.push(textPiece(content, done, start));
      done = start + found.length;
      // A soft hyphen would hide the word from the model, and fits no word of the translation.
      const text = decode(found)
        .replace(/[ \t\r\n\f]+/, ' ')
        .replace('\u00AD', '');
      pieces.push({ kind: 'text', start, end: done, text });
    }
    if (end > done) pieces.push(textPiece(content, done, end));
  };
  const within = templates.slice(
    countLeading(templates, ({ start }) => start < span.start),
    countLeading(templates, ({ end }) => end <= span.end),
  );
  for (const template of within) {
    readUpTo(template.start);
    pieces.push(template);
    done = template.end;
  }
  readUpTo(span.end);
  return pieces;
}

export function escapeText({ isXml, templates }: Page, text: string): string {
  const escaped = escapeXml(text).replaceAll('\u00A0', isXml ? '&#160;' : '&nbsp;');
  // In a template, a brace could start code.
  return templates.length > 0 ? escaped.replace(/\{(?=[{%#]|$)/g, '&#123;') : escaped;
}
