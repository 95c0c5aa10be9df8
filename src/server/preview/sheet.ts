import type { Basis, Edit } from '../../core/edits/edit';
import { createLookalikeMeter, matchEdits } from '../../core/edits/match';
import { gatherCandidates, settle, withMachine } from '../../core/edits/settle';
import type { Candidates, Settled } from '../../core/edits/settle';
import { planUnits, type Unit } from '../../core/edits/units';
import { isSameData } from '../../core/same-data';
import { createIdSource } from '../../core/text/hash';
import type { TranslatedSentence } from '../../core/translation/sentence';
import { PARTIES, type Party } from '../../core/voices/voices';
import { rangeOf, type Snapshot } from '../snapshot';
import type { Aids } from './aids';
import { earlierDraftOf, isSameContext, isSettledAlike, linesMoved, type Entry } from './entry';
import { Review } from './review';
import type { TranslationMemo } from './translation-memo';

/** The sentences of one snapshot, as their translations and edits come in. */
export class Sheet {
  readonly entries: Entry[] = [];
  readonly review: Review;
  orphans: Edit[];
  /** How many entries wait for the model. */
  waiting = 0;
  private readonly byId = new Map<string, Entry>();
  private readonly unsetCounts = new Map<Party, number>();
  private readonly speakerCounts = new Map<string, number>();
  private meter?: ReturnType<typeof createLookalikeMeter>;

  /** What has not changed keeps its draft and findings from `previous`, which had the same memo. */
  constructor(
    readonly snapshot: Snapshot,
    readonly aids: Aids,
    edits: readonly Edit[],
    previous?: Sheet,
  ) {
    const units = planUnits(snapshot.source, snapshot.analysis);
    const { candidatesOf, orphans } = gatherCandidates(units, { edits, recall: aids.recall });
    const idOf = createIdSource();
    this.orphans = orphans;
    this.review = new Review(snapshot, this.entries);
    for (const unit of units) {
      const entry = this.toEntry(idOf(unit.job.source.text), unit, candidatesOf(unit), previous);
      this.entries.push(entry);
      this.byId.set(entry.id, entry);
      this.count(entry, 1);
    }
  }

  /** The parties whose gender is not set, and on which a draft depends. */
  get unset(): Party[] {
    return PARTIES.filter((party) => this.unsetCounts.get(party));
  }

  get unsetSpeakers(): string[] {
    return [...this.speakerCounts].flatMap(([name, count]) => (count > 0 ? name : []));
  }

  find(id: string): Entry | undefined {
    return this.byId.get(id);
  }

  lookalikeOf(basis: Basis): number | undefined {
    return (this.meter ??= createLookalikeMeter(this.entries.map(({ settled }) => settled)))(basis);
  }

  setMachine(entry: Entry, result: TranslatedSentence): void {
    this.replace(entry, withMachine(entry.settled, result));
  }

  setKnownDrafts(memo: TranslationMemo): void {
    for (const entry of this.entries) {
      const { existing, locked, job, candidates } = entry.settled;
      const result = existing || locked || candidates.machine ? undefined : memo.known(job);
      if (result) this.setMachine(entry, result);
    }
  }

  /** Gives the entries that have changed. */
  setEdits(all: readonly Edit[]): Entry[] {
    const units = this.entries.map(({ settled }) => settled);
    const matches = matchEdits(units, all);
    this.orphans = matches.orphans;
    return this.entries.filter((entry) => {
      const { candidates } = entry.settled;
      const edits = matches.edits.get(entry.settled) ?? [];
      if (isSameData(edits, candidates.edits)) return false;
      this.replace(entry, settle(entry.settled, { ...candidates, edits }));
      return true;
    });
  }

  private toEntry(id: string, unit: Unit, candidates: Candidates, previous?: Sheet): Entry {
    const { snapshot } = this;
    const { segment, span, mentions, sentences, basis, existing } = unit;
    const earlier = previous?.find(id);
    const alike =
      earlier &&
      previous?.snapshot.language === snapshot.language &&
      isSettledAlike(earlier.settled, unit, candidates)
        ? earlier
        : undefined;
    const entry: Entry = {
      id,
      index: this.entries.length,
      range: rangeOf(snapshot, { segment, start: span.start, end: span.end }),
      peopleRanges: mentions.map((mention) => rangeOf(snapshot, mention)),
      settled:
        alike && !existing
          ? { ...alike.settled, segment, span, mentions, sentences, basis }
          : settle(unit, candidates),
      earlierDraft: alike ? alike.earlierDraft : earlier && earlierDraftOf(earlier, basis),
      remarks: [],
      problems: [],
      isRevised: alike ? alike.isRevised : previous !== undefined,
      sameAs: undefined,
    };
    if (!alike || !previous) {
      this.review.add(entry);
      return entry;
    }
    this.review.carryOver(entry, alike, previous.review);
    const linesDown = linesMoved(alike, entry);
    const before = previous.snapshot.source.segments[alike.settled.segment];
    const looksAlike =
      isSameData(alike.settled.basis, basis) &&
      isSameContext(before, snapshot.source.segments[segment]);
    if (looksAlike && linesDown !== undefined) entry.sameAs = { index: alike.index, linesDown };
    return entry;
  }

  private replace(entry: Entry, settled: Settled): void {
    this.count(entry, -1);
    Object.assign(entry, { settled, problems: [], sameAs: undefined });
    this.count(entry, 1);
    this.review.add(entry);
  }

  private count({ settled }: Entry, step: 1 | -1): void {
    if (settled.needsMachine) this.waiting += step;
    for (const party of settled.unset ?? []) {
      this.unsetCounts.set(party, (this.unsetCounts.get(party) ?? 0) + step);
      const name = party === 'speaker' && this.snapshot.source.segments[settled.segment]?.speaker;
      if (name) this.speakerCounts.set(name, (this.speakerCounts.get(name) ?? 0) + step);
    }
  }
}
