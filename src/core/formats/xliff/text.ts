import { countLeading } from '../../text/search';
import { sliceSpan, type Span } from '../../text/span';
import { replaceMatches, withPlaceholders, withTags } from '../catalogue/inline';
import { numberDirectives } from '../catalogue/printf';
import { withSamples } from '../catalogue/samples';
import type { Passage, Piece } from '../draft';
import { joinPieces, markupAmong } from '../piece-text';
import { escapeXml } from '../xml/edit';
import { ELEMENT } from './inline';
import type { Form } from './message';

const LINE_BREAK = /(?<![ \t])[ \t]*\n\s*/g;
const BLOCK_TAG = /<\/?(?:p|li|[oud]l|d[dt]|div|h\d|table|t[dhr]|blockquote)(?:\s[^<>]{0,500})?>/gi;

export interface TextOptions {
  /** Whether every line end is meant. Otherwise one before an indented line only lays out the XML. */
  isPreserved: boolean;
  /** Whether it is a program's message, whose placeholders are filled in. */
  isMessage: boolean;
}

/** Finds the line breaks, HTML and placeholders that a tool has left in the text. */
export function readForm(
  content: string,
  form: Form,
  { isPreserved, isMessage }: TextOptions,
): Required<Passage> {
  const lines = replaceMatches(splitOuterSpace(form.pieces).words, LINE_BREAK, ([space], span) =>
    isPreserved || space.endsWith('\n')
      ? { kind: 'atom', ...span, role: 'break', display: '\n' }
      : { kind: 'text', ...span, text: ' ' },
  );
  const blocks = replaceMatches(lines, BLOCK_TAG, ([display], span) => ({
    kind: 'atom',
    ...span,
    role: 'break',
    display,
  }));
  const tagged = withinElements(withTags(blocks, {}));
  const placed = isMessage ? withPlaceholders(tagged, {}) : tagged;
  const counted = form.plural && { form: form.plural, counter: form.counter };
  return {
    pieces: withSamples(
      isMessage ? withNumbers(content, placed) : placed,
      form.path ?? [],
      counted,
    ),
    markupOf: spell.bind(undefined, content, form.pieces),
  };
}

/** Lets halves pair only within one element, so that moving them never crosses its tags. */
function withinElements(pieces: readonly Piece[]): Piece[] {
  const elements: number[] = [];
  return pieces.map((piece) => {
    if (piece.kind !== 'open' && piece.kind !== 'close') return piece;
    if (piece.name !== ELEMENT) return { ...piece, name: `${elements.at(-1)} ${piece.name}` };
    if (piece.kind === 'open') elements.push(piece.start);
    else elements.pop();
    return piece;
  });
}

/** A directive within an inline code must stay as it is. */
function withNumbers(content: string, pieces: Piece[]): Piece[] {
  const isCoded = (piece: Piece) =>
    piece.kind === 'atom' && piece.display.startsWith('%') && content[piece.start] !== '%';
  return pieces.some(isCoded) ? pieces : numberDirectives(pieces);
}

export function splitOuterSpace(
  pieces: readonly Piece[],
): Record<'lead' | 'words' | 'trail', Piece[]> {
  const joined = joinPieces<never>(pieces);
  const end = joined.text.trimEnd().length;
  const start = Math.max(0, joined.text.search(/\S/));
  return {
    lead: joined.slice({ start: 0, end: start }),
    words: joined.slice({ start, end }),
    trail: joined.slice({ start: end, end: joined.text.length }),
  };
}

/** The XML that writes the pieces, or a span of them, unchanged. What was CDATA is escaped. */
export function spell(content: string, pieces: readonly Piece[], span?: Span): string {
  const { start, end } = span ?? { start: 0, end: content.length };
  return pieces
    .slice(
      countLeading(pieces, (each) => each.end <= start),
      countLeading(pieces, (each) => each.start < end),
    )
    .map((piece) => {
      const raw = markupAmong(content, [piece], span);
      const isLiteral = piece.kind === 'text' && piece.text === sliceSpan(content, piece);
      return isLiteral ? escapeXml(raw) : raw;
    })
    .join('');
}
