import type { Segment } from '../core/formats/segment';
import type { Place } from '../core/people/analysis';
import { countLeading } from '../core/text/search';
import { ATOM } from '../core/text/rich-text';
import type { Span } from '../core/text/span';
import type { Input } from './input';
import { linesOf, type Part } from './parts';
import { tell } from './terminal';

/** Something for the user to look at. */
export interface Remark {
  /** In the whole input. */
  offset: number;
  /** A `note` is an open question, a `warning` a mishap, and an `error` a wrong translation. */
  level: 'error' | 'warning' | 'note';
  message: string;
}

/** Where a span of a segment stands in its part's text. */
export function spanInPart({ document }: Part, place: Place): Span {
  const segment = document.segments[place.segment];
  if (!segment) throw new RangeError('The place is not in this document.');
  return segment.toFileSpan(place);
}

export function offsetInInput(part: Part, place: Place): number {
  return part.start + spanInPart(part, place).start;
}

/** Enough of a paragraph to search for it in Word. */
const OPENING = /^.{1,40}(?=\s|$)|^.{40}/su;

export class Reporter {
  private lineStarts: number[] | undefined;
  private paragraphs: Segment[] | undefined;

  constructor(private readonly input: Input) {}

  /** Both count from 1. */
  positionOf(offset: number): { line: number; column: number } {
    this.lineStarts ??= Array.from(linesOf(this.input.content), ({ start }) => start);
    const line = countLeading(this.lineStarts, (start) => start <= offset);
    return { line, column: offset - (this.lineStarts[line - 1] ?? 0) + 1 };
  }

  /** In the form that editors and CI turn into links. An archive has no lines to count. */
  placeOf(offset: number): string {
    const { label, format, content } = this.input;
    if (!format.unpack) {
      const { line, column } = this.positionOf(offset);
      return `${label}:${line}:${column}`;
    }
    this.paragraphs ??= format.parse(content).segments;
    const number = countLeading(this.paragraphs, ({ range }) => range.start <= offset) || 1;
    const text = this.paragraphs[number - 1]?.text.replaceAll(ATOM, '').trim() ?? '';
    const opening = OPENING.exec(text)?.[0] ?? '';
    return `${label}: paragraph ${number} (“${opening}${opening === text ? '' : '…'}”)`;
  }

  lineOf({ offset, level, message }: Remark): string {
    return `${this.placeOf(offset)}: ${level}: ${message}`;
  }

  /** In the order of the file. */
  report(remarks: readonly Remark[]): void {
    for (const remark of remarks.toSorted((a, b) => a.offset - b.offset)) tell(this.lineOf(remark));
  }
}
