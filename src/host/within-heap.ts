import { getHeapStatistics } from 'node:v8';
import { InputError } from '../core/errors';
import type { Format, SourceDocument } from '../core/formats/segment';
import { formatBytes } from './format-bytes';
import { heapToParse, heapToTranslate } from './heap-need';

/** A source that is within the limits, but too large for this process. */
export class TooLargeError extends InputError {}

/** How a program uses the heap. */
export interface HeapUse {
  /** What it needs, in multiples of the bare estimate for translating a document. */
  factor: number;
  advice(needed: number): string;
}

/** Read once, since a limit cannot change. */
export const HEAP_LIMIT = getHeapStatistics().heap_size_limit;

/** A full heap ends the process, so the need is estimated first. Throws `InputError`. */
export function parseWithinHeap(
  { format, content }: { format: Format; content: string },
  language: string | undefined,
  use: HeapUse,
  room = HEAP_LIMIT,
): SourceDocument {
  const refuseOver = (needed: number, how: string) => {
    if (needed <= room) return;
    const size = `${formatBytes(Buffer.byteLength(content))}${format.unpack ? ' unpacked' : ''}`;
    throw new TooLargeError(
      `The file is too large: at ${size} it needs ${how} ${formatBytes(needed)} of memory, ` +
        `and Genus may use ${formatBytes(room)} here. ${use.advice(needed)}`,
    );
  };
  refuseOver(heapToParse(format, content, room), 'at least');
  const document = format.parse(content, { language });
  refuseOver(use.factor * heapToTranslate(document), 'about');
  return document;
}
