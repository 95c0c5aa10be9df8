import type { Revision } from '../core/edits/edit';
import type { Run } from '../protocol/preview';
import { filtersOf, searchFor } from './filters';
import type { RowChanges, ShownRow } from './messages';

export interface PageRow extends ShownRow {
  /** The translation from before the last change, shown until the new one arrives. */
  earlierTarget?: Run[];
  /** It shows a change that the server has not answered yet. */
  isAhead?: boolean;
}

type Guess = Pick<ShownRow, 'status' | 'target' | 'edit'>;

/** The rows as the server sent them, under the changes that it has not answered yet. */
export class RowStore {
  private readonly sent = new Map<string, PageRow>();
  private readonly guesses = new Map<string, Guess & { revision: Revision }>();
  private readonly counts = new Map<string, number>();
  private numbers = new Map<string, number>();
  private orphans: string[] = [];
  private filter = 'all';
  private search = '';
  private matches = searchFor('');

  get(id: string | undefined): PageRow | undefined {
    const [row, guess] = [this.sent.get(id ?? ''), this.guesses.get(id ?? '')];
    if (!row || !guess) return row;
    const { status, target, edit } = guess;
    return { ...row, status, target, edit, isAhead: true };
  }

  /** Its place in the document, from 1. */
  numberOf(id: string): number | undefined {
    return this.numbers.get(id);
  }

  count(filter: string): number {
    return this.counts.get(filter) ?? 0;
  }

  setFilter(filter: string, search: string): void {
    [this.filter, this.search, this.matches] = [filter, search, searchFor(search)];
  }

  /** A search also looks among the edits that have no sentence. */
  isListed(id: string): boolean {
    const row = this.get(id);
    if (!row || !this.matches(row)) return false;
    if (this.filter !== 'all') return filtersOf(row).has(this.filter);
    return row.status !== 'orphan' || this.search.trim() !== '';
  }

  /** The rows that pass the filter, and one that stays while the user works in it. */
  list(kept?: string): string[] {
    return [...this.numbers.keys(), ...this.orphans].filter(
      (id) => id === kept || this.isListed(id),
    );
  }

  apply({ order, rows, orphans }: RowChanges): void {
    for (const row of [...rows, ...(orphans ?? [])]) {
      const before = this.sent.get(row.id);
      const earlierTarget = row.target || before?.edit ? undefined : targetShownBy(before);
      this.counted(row.id, () => this.sent.set(row.id, { ...row, earlierTarget }));
    }
    if (order) this.numbers = new Map(order.map((id, index) => [id, index + 1]));
    if (orphans) this.orphans = orphans.map(({ id }) => id);
    if (!order && !orphans) return;
    const kept = new Set(this.orphans);
    for (const id of this.sent.keys()) {
      if (!this.numbers.has(id) && !kept.has(id)) this.counted(id, () => this.sent.delete(id));
    }
  }

  /** Shows what a change will make of a row. */
  expect(id: string, revision: Revision, guess: Guess): void {
    this.counted(id, () => this.guesses.set(id, { ...guess, revision }));
  }

  /** Gives the rows that are the server's again. */
  noteTaken(revisions: readonly Revision[]): string[] {
    const taken = new Map(revisions.map(({ id, saved }) => [id, saved]));
    const answered = [...this.guesses]
      .filter(([, { revision }]) => revision.saved <= (taken.get(revision.id) ?? ''))
      .map(([id]) => id);
    for (const id of answered) this.counted(id, () => this.guesses.delete(id));
    return answered;
  }

  private counted(id: string, change: () => void): void {
    const add = (step: number) => {
      const row = this.get(id);
      for (const key of row ? filtersOf(row) : []) this.counts.set(key, this.count(key) + step);
    };
    add(-1);
    change();
    add(1);
  }
}

export function targetShownBy(row: PageRow | undefined): Run[] | undefined {
  return row?.target ?? row?.earlierTarget;
}
