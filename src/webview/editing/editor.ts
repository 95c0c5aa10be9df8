import type { Run } from '../../protocol/preview';
import { isEditable } from '../filters';
import { targetShownBy, type PageRow } from '../row-store';
import { cellsOf, inserting, isChip, missingChips, placing, runsOf } from './cells';
import { adopted, type Cell, type Chip, type Typing } from './cells';
import type { Changes } from './changes';
import { readField, select } from './field';
import { History } from './history';

export interface EditorOwner {
  currentRow(): PageRow | undefined;
  currentField(): HTMLElement | undefined;
  /** The current row has changed in the store. */
  redraw(): void;
}

/** All that can be done to the current row's target. Each change of its text can be undone. */
export class TargetEditor {
  private readonly histories = new Map<string, History>();

  constructor(
    private readonly changes: Changes,
    private readonly owner: EditorOwner,
  ) {}

  /** The field's text and selection. */
  read(): Typing {
    const field = this.owner.currentField();
    return field ? readField(field) : this.stored();
  }

  /** The text as it was before anything that the browser has just done. */
  stored(): Typing {
    return atEnd(targetShownBy(this.owner.currentRow()));
  }

  /** For a change that the browser has made in the field. Without `before` it is no step to undo. */
  noteTyping(before?: Typing, kind?: string): void {
    this.act((row) => {
      const after = this.read();
      if (before) this.historyOf(row).record(before, after, kind);
      this.changes.type(row, runsOf(after.cells));
    });
  }

  insert(cells: readonly Cell[], typing = this.read()): void {
    this.set((row) => inserting(typing, adopted(cells, chipsOf(row))));
  }

  /** Without a chip, the first one that the target lacks. */
  place(given?: Chip): void {
    this.set((row) => {
      const chip = given ?? missingChips(row.source, targetShownBy(row) ?? [])[0];
      return chip && placing(this.read(), chip, chipsOf(row));
    });
  }

  /** Only where the source shows how the file writes one. */
  breakLine(): void {
    this.set((row) => {
      const chip = chipsOf(row).find(({ code }) => code.isBreak);
      return chip && inserting(this.read(), [chip]);
    });
  }

  replace(target: readonly Run[]): void {
    this.set(() => atEnd(target));
  }

  copySource(): void {
    this.set(({ source }) => atEnd(source));
  }

  step(direction: 'undo' | 'redo', present = this.read()): void {
    this.show((row) => this.historyOf(row).step(direction, present));
  }

  /** Gives the row back to the file, the memory or the machine. */
  revert(): void {
    const row = this.owner.currentRow();
    if (!row?.edit) return;
    this.historyOf(row).record(this.read(), atEnd());
    this.changes.remove(row);
    this.owner.redraw();
  }

  approve(confirmed: boolean): void {
    this.act((row) => this.changes.approve(row, confirmed));
  }

  settleRivals(target: Run[]): void {
    this.act((row) => {
      this.historyOf(row).record(this.read(), atEnd(target));
      this.changes.settleRivals(row, target);
    });
  }

  private set(change: (row: PageRow) => Typing | undefined): void {
    this.show((row) => {
      const after = change(row);
      if (after) this.historyOf(row).record(this.read(), after);
      return after;
    });
  }

  private show(change: (row: PageRow) => Typing | undefined): void {
    let after: Typing | undefined;
    this.act((row) => {
      after = change(row);
      if (after) this.changes.type(row, runsOf(after.cells));
    });
    const field = this.owner.currentField();
    if (!after || !field) return;
    field.focus({ preventScroll: true });
    select(field, after.selection);
  }

  private act(action: (row: PageRow) => void): void {
    const row = this.owner.currentRow();
    if (!row || !isEditable(row)) return;
    action(row);
    this.owner.redraw();
  }

  private historyOf({ id }: PageRow): History {
    const history = this.histories.get(id) ?? new History();
    this.histories.set(id, history);
    return history;
  }
}

/** The file's own target may have chips that its source lacks. */
function chipsOf(row: PageRow): Chip[] {
  return cellsOf([...row.source, ...(row.target ?? [])]).filter(isChip);
}

function atEnd(runs?: readonly Run[]): Typing {
  const cells = cellsOf(runs);
  return { cells, selection: { start: cells.length, end: cells.length } };
}
