import { countLeading } from '../text/search';
import { overlaps, type Span } from '../text/span';
import type { Place } from './analysis';
import { append } from './collections';

/** Finds, among things that have places, those that share words with another place. */
export class PlaceMap<Item extends Place> {
  private readonly bySegment = new Map<number, Item[]>();

  constructor(items: readonly Item[]) {
    for (const item of items) append(this.bySegment, item.segment, item);
    for (const own of this.bySegment.values()) own.sort((a, b) => a.start - b.start);
  }

  inSegment(segment: number): readonly Item[] {
    return this.bySegment.get(segment) ?? [];
  }

  overlapping(segment: number, span: Span): Item[] {
    const own = this.inSegment(segment);
    const end = countLeading(own, ({ start }) => start < span.end);
    let first = end;
    for (let each; (each = own[first - 1]) && overlaps(each, span);) first--;
    return own.slice(first, end);
  }
}
