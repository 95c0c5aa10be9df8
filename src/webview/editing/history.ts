import type { Typing } from './cells';

const MOST_STEPS = 200;

/** One sentence's undo and redo. The browser's own would not outlive a redrawing. */
export class History {
  private readonly past: Typing[] = [];
  private future: Typing[] = [];
  private run?: { kind: string; caret: number };

  /** Changes of one `kind`, each where the last one ended, are undone together. */
  record(before: Typing, after: Typing, kind?: string): void {
    const { start, end } = before.selection;
    const goesOn = kind !== undefined && this.run?.kind === kind && this.run.caret === start;
    if (!goesOn || start !== end) this.past.push(before);
    if (this.past.length > MOST_STEPS) this.past.shift();
    const caret = after.selection.end;
    const endsWord = after.cells.length > before.cells.length && after.cells[caret - 1] === ' ';
    this.run = kind === undefined || endsWord ? undefined : { kind, caret };
    this.future = [];
  }

  step(direction: 'undo' | 'redo', present: Typing): Typing | undefined {
    const [from, to] = direction === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const state = from.pop();
    if (state) to.push(present);
    this.run = undefined;
    return state;
  }
}
