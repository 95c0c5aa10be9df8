import { LRUCache } from 'lru-cache';
import type { Segment } from '../formats/segment';
import type { Span } from '../text/span';
import { memoise } from './collections';
import type { Selection } from './mention';
import { isInlineCode } from './selector/context';

/** A selection and its parse take about a hundred bytes for each character. */
const RECENT_CHARACTERS = 50_000;
const CHARACTERS_PER_ENTRY = 20;

/** All that the selector reads of a segment. It ends in the text. */
const contentOf = memoise(({ text, sentences, tags, atoms }: Segment) => {
  const roles = atoms.map((atom) => `${atom.role} ${isInlineCode(atom)}`).join();
  return [spansOf(sentences), spansOf(tags), roles, text].join('|');
});

/** Keeps what the selector found in a segment for as long as the segment lives. */
export class Selections {
  private readonly bySegment = new WeakMap<Segment, Selection>();
  /** For segments that repeat, and for undo. */
  private readonly recent = new LRUCache<string, Selection>({
    maxSize: RECENT_CHARACTERS,
    sizeCalculation: (_, key) => key.length + CHARACTERS_PER_ENTRY,
  });

  constructor(private readonly selector: (segment: Segment) => Selection) {}

  of(segment: Segment): Selection {
    const known = this.bySegment.get(segment);
    if (known) return known;
    const content = contentOf(segment);
    // The segment's own text is a slice that would keep this whole version of the file alive.
    const text = content.slice(content.length - segment.text.length);
    const selection = this.recent.get(content) ?? this.selector({ ...segment, text });
    this.recent.set(content, selection);
    this.bySegment.set(segment, selection);
    return selection;
  }

  /** Passes the selections of one version of a document to the equal segments of the next. */
  carryOver(earlier: readonly Segment[], later: readonly Segment[]): void {
    const selected = earlier.filter((each) => this.bySegment.has(each));
    if (selected.length === 0) return;
    const byContent = new Map(selected.map((each) => [contentOf(each), this.of(each)]));
    for (const segment of later) {
      const selection = byContent.get(contentOf(segment));
      if (selection) this.bySegment.set(segment, selection);
    }
  }
}

function spansOf(spans: readonly Span[]): string {
  return spans.map(({ start, end }) => `${start}-${end}`).join();
}
