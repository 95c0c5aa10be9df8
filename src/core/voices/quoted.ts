import type { Segment } from '../formats/segment';
import type { Span } from '../text/span';

/** A straight mark opens before a word; after one it is an inch mark or an apostrophe. */
const OPENER = /[“„«]|(?<![\p{L}\p{N}.,!?])"|(?<![^\s([—–:])['‘](?=\p{L})/gu;
const DOUBLE_CLOSER = /["”“»]/g;
const SINGLE_CLOSER = /(?<=\S)['’](?![\p{L}\p{N}])/gu;
const CALLOUT = /^\W*(?:note|tip|hint|important|warning|caution|remember)\b/i;

/** With their marks. A double quotation that never closes runs to the end, as in a long speech. */
export function quotedSpans(text: string, from = 0): Span[] {
  const spans: Span[] = [];
  let singlesClose = true;
  for (let open = matchFrom(OPENER, text, from); open !== undefined;) {
    const isSingle = /['‘]/.test(text.charAt(open));
    let close: number | undefined;
    if (!isSingle) close = matchFrom(DOUBLE_CLOSER, text, open + 1) ?? text.length - 1;
    else if (singlesClose) {
      close = matchFrom(SINGLE_CLOSER, text, open + 1);
      singlesClose = close !== undefined;
    }
    if (close !== undefined) spans.push({ start: open, end: close + 1 });
    open = matchFrom(OPENER, text, (close ?? open) + 1);
  }
  return spans;
}

/** A block quotation is somebody else's words, unless it is the writer's own note. */
export function quotedInSegment({ text, block }: Segment): Span[] {
  const isBorrowed = block === 'quote' && !CALLOUT.test(text);
  return isBorrowed ? [{ start: 0, end: text.length }] : quotedSpans(text);
}

/** The text at its own length, with nothing but quotation marks where the ascending spans were. */
export function withoutQuoted(text: string, quoted: readonly Span[]): string {
  const pieces = quoted.map(
    ({ start, end }, index) =>
      text.slice(quoted[index - 1]?.end ?? 0, start) + '”'.repeat(end - start),
  );
  return pieces.join('') + text.slice(quoted.at(-1)?.end ?? 0);
}

function matchFrom(pattern: RegExp, text: string, from: number): number | undefined {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index;
}
