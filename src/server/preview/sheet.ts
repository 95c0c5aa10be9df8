import { isDeepStrictEqual } from 'node:util';
import type { Range } from 'vscode-languageserver';
import type { Problem } from '../../core/check/problem';
import type { Basis, Edit } from '../../core/edits/edit';
import { genderChanges } from '../../core/edits/genders';
import { createLookalikeMeter, matchEdits } from '../../core/edits/match';
import { settle, settleDocument, withMachine, type Settled } from '../../core/edits/settle';
import { reviewSettled } from '../../core/edits/write';
import { append } from '../../core/people/collections';
import { createIdSource } from '../../core/text/hash';
import type { TranslatedSentence } from '../../core/translation/sentence';
import { PARTIES, type Party } from '../../core/voices/voices';
import { rangeOf, type Snapshot } from '../snapshot';
import type { Aids } from './aids';
import { proofreadingFor } from './proofreading';
import type { TranslationMemo } from './translation-memo';

/** A row before it is drawn. */
export interface Entry {
  id: string;
  range: Range;
  settled: Settled;
  /** The draft from before the last change of a gender. */
  earlierDraft?: string;
  /** The format's, on the last sentence of a segment. */
  remarks: string[];
  problems: Problem[];
}

/** Checking a sentence takes about a millisecond, and marking must not wait for a whole file. */
const CHECKS_AT_ONCE = 40;

/** The sentences of one snapshot, as their translations and edits come in. */
export class Sheet {
  readonly entries: Entry[];
  orphans: Edit[];
  /** How many entries wait for the model. */
  waiting = 0;
  private readonly byId: Map<string, Entry>;
  private readonly bySegment = new Map<number, Entry[]>();
  private readonly unsetCounts = new Map<Party, number>();
  private readonly unreviewed = new Set<number>();
  private readonly unchecked = new Set<Entry>();
  private meter?: ReturnType<typeof createLookalikeMeter>;

  constructor(
    readonly snapshot: Snapshot,
    readonly aids: Aids,
    edits: readonly Edit[],
    previous?: Sheet,
  ) {
    const { source, analysis } = snapshot;
    const { settled, orphans } = settleDocument(source, analysis, { edits, recall: aids.recall });
    const idOf = createIdSource();
    this.orphans = orphans;
    this.entries = settled.map((each) => {
      const id = idOf(each.job.source.text);
      const range = rangeOf(snapshot, { segment: each.segment, ...each.span });
      const earlierDraft = earlierDraftOf(previous?.find(id), each.basis);
      return { id, range, settled: each, earlierDraft, remarks: [], problems: [] };
    });
    this.byId = new Map(this.entries.map((entry) => [entry.id, entry]));
    for (const entry of this.entries) {
      append(this.bySegment, entry.settled.segment, entry);
      this.count(entry, 1);
    }
  }

  /** The parties whose gender is not set, and on which a draft depends. */
  get unset(): Party[] {
    return PARTIES.filter((party) => this.unsetCounts.get(party));
  }

  get isReviewed(): boolean {
    return this.unreviewed.size + this.unchecked.size === 0;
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
      const { existing, locked, job } = entry.settled;
      const result = existing || locked ? undefined : memo.known(job);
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
      if (isDeepStrictEqual(edits, candidates.edits)) return false;
      this.replace(entry, settle(entry.settled, { ...candidates, edits }));
      return true;
    });
  }

  /** Looks over some of the targets that are new, and gives the entries whose findings changed. */
  review(first: readonly Entry[] = []): Entry[] {
    return [...this.askFormat(), ...this.proofread(first)];
  }

  private askFormat(): Entry[] {
    const { source, language } = this.snapshot;
    const groups = [...this.unreviewed].map((segment) => this.bySegment.get(segment) ?? []);
    this.unreviewed.clear();
    if (groups.length === 0) return [];
    const settled = groups.flat().map((entry) => entry.settled);
    const found = new Map<string, string[]>();
    for (const { segment, message } of reviewSettled(source, settled, language.code)) {
      append(found, segment, message);
    }
    return groups.flatMap((group) => {
      const last = group.at(-1);
      const remarks = (last && found.get(last.settled.basis.segment)) ?? [];
      if (!last || remarks.join() === last.remarks.join()) return [];
      last.remarks = remarks;
      return [last];
    });
  }

  private proofread(first: readonly Entry[]): Entry[] {
    const check = proofreadingFor(this.snapshot.language);
    const changed: Entry[] = [];
    let checks = 0;
    for (const entries of [first, this.unchecked]) {
      for (const entry of entries) {
        if (checks >= CHECKS_AT_ONCE) break;
        if (!this.unchecked.delete(entry)) continue;
        entry.problems = check(entry.settled, () => checks++);
        if (entry.problems.length > 0) changed.push(entry);
      }
    }
    return changed;
  }

  private replace(entry: Entry, settled: Settled): void {
    this.count(entry, -1);
    Object.assign(entry, { settled, problems: [] });
    this.count(entry, 1);
  }

  private count(entry: Entry, step: 1 | -1): void {
    const { needsMachine, unset = [], segment } = entry.settled;
    if (needsMachine) this.waiting += step;
    for (const party of unset) {
      this.unsetCounts.set(party, (this.unsetCounts.get(party) ?? 0) + step);
    }
    this.unreviewed.add(segment);
    this.unchecked.add(entry);
  }
}

function earlierDraftOf(earlier: Entry | undefined, basis: Basis): string | undefined {
  if (!earlier) return undefined;
  const { memory, machine } = earlier.settled.candidates;
  const hasChanged = genderChanges(earlier.settled.basis, basis).length > 0;
  return (hasChanged ? (memory ?? machine)?.target.text : undefined) ?? earlier.earlierDraft;
}
