import { findAtoms } from '../../text/find-atoms';
import { countLeading } from '../../text/search';
import { sliceSpan, spanOfMatch, type Span } from '../../text/span';
import type { Piece } from '../draft';
import { joinPieces, markupAmong } from '../icu/piece-text';
import { escapeXml } from '../xml/edit';

const LINE_BREAK = /(?<![ \t])[ \t]*\n\s*/g;
const TAG = /^<(\/?)([\w:-]+)[^]*(?<!\/)>$/;
const STYLES = new Map<string, 'strong' | 'emphasis' | 'link' | 'code'>([
  ['b', 'strong'],
  ['strong', 'strong'],
  ['i', 'emphasis'],
  ['em', 'emphasis'],
  ['a', 'link'],
  ['code', 'code'],
]);

/** Replaces spans of the pieces' joined text, which ascend. `make` gets each span's file offsets. */
function replaceSpans<T extends Span>(
  pieces: readonly Piece[],
  find: (text: string) => readonly T[],
  make: (place: Span, text: string, found: T) => Piece,
): Piece[] {
  const joined = joinPieces<never>(pieces);
  let done = 0;
  const replaced = find(joined.text).flatMap((found) => {
    const covered = joined.slice(found);
    if (covered.some(({ kind }) => kind !== 'text')) return [];
    const before = joined.slice({ start: done, end: found.start });
    done = found.end;
    const place = { start: covered[0]?.start ?? 0, end: covered.at(-1)?.end ?? 0 };
    return [...before, make(place, sliceSpan(joined.text, found), found)];
  });
  return [...replaced, ...joined.slice({ start: done, end: joined.text.length })];
}

/** Finds placeholders, and pairs the HTML that a tool has left in the text. */
export function withTextMarkup(pieces: readonly Piece[]): Piece[] {
  return replaceSpans(pieces, findAtoms, (place, display, { role }) => {
    const [, slash, name] = TAG.exec(display.toLowerCase()) ?? [];
    if (/^<\/?(?:br|hr|p|li|[ou]l|div|h\d|t[dhr])\b/i.test(display)) {
      return { kind: 'atom', ...place, role: 'break', display };
    }
    if (name === undefined) return { kind: 'atom', ...place, role, display };
    if (slash) return { kind: 'close', ...place, name };
    return { kind: 'open', ...place, name, style: STYLES.get(name) ?? 'other' };
  });
}

/** A line end is meant, unless it only lays out the XML: an indented line shows that. */
export function withLineBreaks(pieces: readonly Piece[], isPreserved: boolean): Piece[] {
  return replaceSpans(
    pieces,
    (text) => Array.from(text.matchAll(LINE_BREAK), spanOfMatch),
    (place, space) =>
      isPreserved || space.endsWith('\n')
        ? { kind: 'atom', ...place, role: 'break', display: '\n' }
        : { kind: 'text', ...place, text: ' ' },
  );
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
