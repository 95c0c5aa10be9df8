import { checkPairs } from '../../core/check/check';
import { reviewSettled } from '../../core/edits/write';
import { append } from '../../core/people/collections';
import { isSameData } from '../../core/same-data';
import { countLeading } from '../../core/text/search';
import type { Snapshot } from '../snapshot';
import type { Entry } from './entry';

// Marking must not wait for a whole file. Checking a sentence takes about a millisecond.
const CHECKS_AT_ONCE = 20;
const SEGMENTS_AT_ONCE = 1000;

/** Looks over a sheet's new targets, a few at a time: as the format sees them, and as language. */
export class Review {
  private readonly unreviewed = new Set<number>();
  private readonly unchecked = new Set<Entry>();

  constructor(
    private readonly snapshot: Snapshot,
    private readonly entries: readonly Entry[],
  ) {}

  get isDone(): boolean {
    return this.unreviewed.size + this.unchecked.size === 0;
  }

  add(entry: Entry): void {
    const { segment, origin } = entry.settled;
    if (this.snapshot.source.review) this.unreviewed.add(segment);
    // The translator checks its own drafts.
    if (origin === 'edit' || origin === 'file') this.unchecked.add(entry);
    else this.unchecked.delete(entry);
  }

  /** For an entry whose target is that of an earlier version. */
  carryOver(entry: Entry, earlier: Entry, review: Review): void {
    const { source } = this.snapshot;
    [entry.remarks, entry.problems] = [earlier.remarks, earlier.problems];
    if (review.unchecked.has(earlier)) this.unchecked.add(entry);
    // A remark may follow from any part of the file, such as a cue's times.
    const isStale =
      source !== review.snapshot.source || review.unreviewed.has(earlier.settled.segment);
    if (source.review && isStale) this.unreviewed.add(entry.settled.segment);
  }

  /** Takes one step, starting with some entries, and gives those whose findings have changed. */
  step(first: readonly Entry[] = []): Entry[] {
    const changed = [...this.askFormat(first), ...this.proofread(first)];
    for (const entry of changed) entry.sameAs = undefined;
    return changed;
  }

  private askFormat(first: readonly Entry[]): Entry[] {
    const { source, language } = this.snapshot;
    const segments = first.map(({ settled }) => settled.segment);
    const groups = take(this.unreviewed, segments, SEGMENTS_AT_ONCE).map((segment) =>
      this.entries.slice(
        countLeading(this.entries, ({ settled }) => settled.segment < segment),
        countLeading(this.entries, ({ settled }) => settled.segment <= segment),
      ),
    );
    if (groups.length === 0) return [];
    const settled = groups.flat().map((entry) => entry.settled);
    const found = new Map<string, string[]>();
    for (const { segment, message } of reviewSettled(source, settled, language.code)) {
      append(found, segment, message);
    }
    return groups.flatMap((group) =>
      group.filter((entry) => {
        const remarks = (entry === group.at(-1) && found.get(entry.settled.basis.segment)) || [];
        if (isSameData(remarks, entry.remarks)) return false;
        entry.remarks = remarks;
        return true;
      }),
    );
  }

  private proofread(first: readonly Entry[]): Entry[] {
    const { proofreader } = this.snapshot.language;
    return take(this.unchecked, first, CHECKS_AT_ONCE).filter((entry) => {
      const { sentences, target } = entry.settled;
      if (!target) return false;
      entry.problems = checkPairs([{ sentences, target: target.text }], proofreader)[0] ?? [];
      return entry.problems.length > 0;
    });
  }
}

/** Removes so many items from a set and gives them, starting with the preferred ones. */
function take<Item>(set: Set<Item>, preferred: readonly Item[], most: number): Item[] {
  const taken: Item[] = [];
  for (const items of [preferred, set]) {
    for (const item of items) {
      if (taken.length >= most) return taken;
      if (set.delete(item)) taken.push(item);
    }
  }
  return taken;
}
