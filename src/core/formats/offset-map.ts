import { countLeading } from '../text/search';
import type { Span } from '../text/span';

interface Stretch {
  text: Span;
  source: Span;
}

/** Maps between a text and the source that it was put together from, stretch by stretch. */
export class OffsetMap {
  private readonly stretches: Stretch[] = [];

  /** Appends `length` characters. They map one to one if the source is as long, else as a whole. */
  add(length: number, { start, end }: Span): void {
    const offset = this.stretches.at(-1)?.text.end ?? 0;
    if (length === 0) return;
    this.stretches.push({ text: { start: offset, end: offset + length }, source: { start, end } });
  }

  /** The tightest span of the source behind a span of the text. */
  toSource({ start, end }: Span): Span {
    const first = this.stretches[countLeading(this.stretches, ({ text }) => text.end <= start)];
    const last = this.stretches[countLeading(this.stretches, ({ text }) => text.start < end) - 1];
    const from = first
      ? first.source.start + (isOneToOne(first) ? start - first.text.start : 0)
      : (last?.source.end ?? 0);
    const to = last ? last.source.end - (isOneToOne(last) ? last.text.end - end : 0) : from;
    return { start: from, end: Math.max(from, to) };
  }

  /** How much of the text comes from before an offset of the source. */
  toText(offset: number): number {
    const stretch =
      this.stretches[countLeading(this.stretches, ({ source }) => source.start < offset) - 1];
    if (!stretch) return 0;
    const short = isOneToOne(stretch) ? Math.max(0, stretch.source.end - offset) : 0;
    return stretch.text.end - short;
  }
}

function isOneToOne({ text, source }: Stretch): boolean {
  return text.end - text.start === source.end - source.start;
}
