import type { Segment, SourceDocument } from '../../core/formats/segment';
import { flatten } from '../../core/text/flatten';
import { countLeading } from '../../core/text/search';
import type { Span } from '../../core/text/span';

const BETWEEN_SEGMENTS = '\n\n';

/**
 * The document as a reader sees it: `content` is its prose, and the segments' offsets count there.
 * `write` still gives the file's own content.
 */
export function proseViewOf(document: SourceDocument): SourceDocument {
  let start = 0;
  const shown = document.segments.map((segment) => {
    const each = show(segment, start);
    start += each.text.length + BETWEEN_SEGMENTS.length;
    return each;
  });
  return {
    ...document,
    content: shown.map(({ text }) => text).join(BETWEEN_SEGMENTS),
    segments: shown.map(({ segment }) => segment),
    brokenTags: [],
  };
}

function show(segment: Segment, start: number): { text: string; segment: Segment } {
  let text = '';
  /** Where each atom ends, in the segment's text and in the view. */
  const atomEnds: { inText: number; inView: number }[] = [];
  for (const part of flatten(segment)) {
    if (part.kind === 'text') text += part.text.replace(/[\r\n\u2028\u2029]/g, ' ');
    if (part.kind !== 'atom') continue;
    text += part.atom.role === 'break' ? '\n' : part.atom.display.replace(/\s/g, ' ');
    atomEnds.push({ inText: part.end, inView: start + text.length });
  }
  const convert = (offset: number, from: 'inText' | 'inView', to: 'inText' | 'inView') => {
    const passed = countLeading(atomEnds, (each) => each[from] <= offset);
    const last = atomEnds[passed - 1] ?? { inText: 0, inView: start };
    return Math.min(last[to] + offset - last[from], atomEnds[passed]?.[to] ?? Infinity);
  };
  const toFileSpan = (span: Span) => ({
    start: convert(span.start, 'inText', 'inView'),
    end: convert(span.end, 'inText', 'inView'),
  });
  const toTextOffset = (offset: number) =>
    Math.max(0, Math.min(convert(offset, 'inView', 'inText'), segment.text.length));
  const range = { start, end: start + text.length };
  return { text, segment: { ...segment, range, toFileSpan, toTextOffset } };
}
