import type { Chip } from './editing/cells';
import { fieldAround, select } from './editing/field';
import { isOpen, needsAttention } from './filters';
import type { Send, ShownRow } from './messages';
import { chipOf } from './rows/runs';
import type { SentenceGrid } from './sentence-grid';

/** Moves among the rows. Whoever is typing in one goes on typing in the next. */
export class Navigation {
  constructor(
    private readonly grid: SentenceGrid,
    private readonly send: Send,
  ) {
    grid.root.addEventListener('click', (event) => this.clicked(event));
    grid.root.addEventListener('mousedown', (event) => {
      if (this.chipToPlace(event.target)) event.preventDefault();
    });
    grid.root.addEventListener('focusin', ({ target }) => {
      const row = rowAround(fieldAround(target));
      if (row === undefined || row === grid.current) return;
      grid.select(row, { reveal: false });
      send({ type: 'jump', row, takeFocus: false });
    });
  }

  focusRow(): void {
    this.grid.list.elementOf(this.grid.current)?.focus({ preventScroll: true });
  }

  /** A locked row has no field, and takes the focus itself. */
  focusField(): void {
    const field = this.grid.currentField;
    if (!field) return this.focusRow();
    field.focus({ preventScroll: true });
    select(field, { start: Infinity, end: Infinity });
  }

  moveBy(steps: number): void {
    const { ids } = this.grid.list;
    const index = (this.grid.list.indexOf(this.grid.current) ?? 0) + steps;
    this.goTo(ids[Math.max(0, Math.min(index, ids.length - 1))]);
  }

  /** Passes over the locked rows. */
  moveToField(direction: 1 | -1): void {
    this.goTo(this.find(direction, ({ status }) => status !== 'locked', false));
  }

  moveToFlagged(direction: 1 | -1): void {
    this.goTo(this.find(direction, needsAttention));
  }

  confirmAndGoOn(): void {
    const row = this.grid.currentRow;
    if (!row) return;
    if (isOpen(row)) this.grid.editor.approve(true);
    this.goTo(this.find(1, isOpen));
  }

  openInEditor(): void {
    const row = this.grid.current;
    if (row !== undefined) this.send({ type: 'jump', row, takeFocus: true });
  }

  private find(direction: 1 | -1, fits: (row: ShownRow) => boolean, goesRound = true) {
    const { list, store, current } = this.grid;
    const from = list.indexOf(current) ?? 0;
    for (let step = 1; step <= list.ids.length; step++) {
      const index = from + step * direction;
      const row = store.get(goesRound ? list.ids.at(index % list.ids.length) : list.ids[index]);
      if (row && fits(row)) return row.id;
    }
    return undefined;
  }

  private goTo(row?: string, person?: number, types = !!fieldAround(document.activeElement)): void {
    if (row === undefined) return;
    this.grid.select(row);
    if (types) this.focusField();
    else this.focusRow();
    this.send({ type: 'jump', row, person, takeFocus: false });
  }

  /** One in the source of the row that is being typed in. */
  private chipToPlace(target: EventTarget | null): Chip | undefined {
    const isInSource = target instanceof HTMLElement && target.closest('.source > .sentence');
    const typedIn = rowAround(fieldAround(document.activeElement));
    return isInSource && rowAround(target) === typedIn ? chipOf(target) : undefined;
  }

  private clicked({ target }: MouseEvent): void {
    if (!(target instanceof HTMLElement) || fieldAround(target)) return;
    const row = rowAround(target);
    const chip = this.chipToPlace(target);
    if (chip) return this.grid.editor.place(chip);
    // The end of a drag that selects text to copy is a click too.
    if (getSelection()?.isCollapsed === false && target.closest('.sentence, .note, .key')) return;
    const highlight = target.closest<HTMLElement>('.source [data-person]');
    const person = highlight ? Number(highlight.dataset.person) : undefined;
    this.goTo(row, person, target.classList.contains('target'));
    if (highlight && !highlight.classList.contains('generic')) this.grid.toggleVariants(person);
  }
}

function rowAround(inside?: HTMLElement): string | undefined {
  return inside?.closest<HTMLElement>('[data-row]')?.dataset.row;
}
