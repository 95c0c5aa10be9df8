import type { Span } from '../text/span';
import { splitSentences } from '../text/sentences';
import { fitted } from './compact';
import type { Reading } from './draft';
import { readProse, type Prose } from './prose';

/** All that follows from one reading alone. It may be shared, and must not be changed. */
export interface Block<R extends Reading = Reading> {
  prose: Prose<R>;
  /** As they are without tags. */
  sentences: Span[];
}

/** A block in a file. It may have been read from a part of it, and its offsets count from there. */
export interface PlacedBlock<R extends Reading = Reading> extends Block<R> {
  /** Where that part starts in the untagged file. */
  origin: number;
}

/** The readings that have words, in the order of the text. */
export function readBlocks<R extends Reading>(text: string, readings: readonly R[]): Block<R>[] {
  return readings
    .flatMap((reading) => readProse(text, reading) ?? [])
    .filter((prose) => /\p{L}/u.test(prose.text))
    .sort((a, b) => a.range.start - b.range.start)
    .map((prose) => ({ prose, sentences: fitted(splitSentences(prose)) }));
}

export function placeBlocks<R extends Reading>(
  blocks: readonly Block<R>[],
  origin: number,
): PlacedBlock<R>[] {
  return blocks.map(({ prose, sentences }) => ({ prose, sentences, origin }));
}
