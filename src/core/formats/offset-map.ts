import type { Span } from '../text/span';

/** The numbers of one stretch. They lie in one array, since a large file has millions of them. */
const [TEXT_END, SOURCE_START, SOURCE_END, FIELDS] = [0, 1, 2, 3];

/** Maps between a text and the source that it was put together from, stretch by stretch. */
export class OffsetMap {
  private numbers: number[] = [];

  /** Appends `length` characters. They map one to one if the source is as long, else as a whole. */
  add(length: number, { start, end }: Span): void {
    if (length === 0) return;
    // Most maps have one stretch, and a literal leaves no spare room.
    if (this.count === 0) this.numbers = [length, start, end];
    else this.numbers.push(this.field(this.count - 1, TEXT_END) + length, start, end);
  }

  /** The tightest span of the source behind a span of the text. */
  toSource({ start, end }: Span): Span {
    const first = this.countBelow(TEXT_END, start + 1);
    const last = end > 0 ? Math.min(this.countBelow(TEXT_END, end), this.count - 1) : -1;
    const into = this.isOneToOne(first) ? start - this.field(first - 1, TEXT_END) : 0;
    const short = this.isOneToOne(last) ? this.field(last, TEXT_END) - end : 0;
    const from =
      first < this.count ? this.field(first, SOURCE_START) + into : this.field(last, SOURCE_END);
    const to = last < 0 ? from : this.field(last, SOURCE_END) - short;
    return { start: from, end: Math.max(from, to) };
  }

  /** How much of the text comes from before an offset of the source. */
  toText(offset: number): number {
    const last = this.countBelow(SOURCE_START, offset) - 1;
    if (last < 0) return 0;
    const short = this.isOneToOne(last) ? Math.max(0, this.field(last, SOURCE_END) - offset) : 0;
    return this.field(last, TEXT_END) - short;
  }

  private get count(): number {
    return this.numbers.length / FIELDS;
  }

  /** Zero before the first stretch. */
  private field(stretch: number, field: number): number {
    return stretch < 0 ? 0 : (this.numbers[stretch * FIELDS + field] ?? 0);
  }

  private countBelow(field: number, limit: number): number {
    let [low, high] = [0, this.count];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.field(middle, field) < limit) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private isOneToOne(stretch: number): boolean {
    const length = this.field(stretch, TEXT_END) - this.field(stretch - 1, TEXT_END);
    return length === this.field(stretch, SOURCE_END) - this.field(stretch, SOURCE_START);
  }
}
