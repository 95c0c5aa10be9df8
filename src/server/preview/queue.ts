import type { Range } from 'vscode-languageserver';
import type { Entry } from './sheet';

/** Small batches reach the screen sooner; large ones translate faster. */
const VISIBLE_BATCH = 4;
const BATCH = 12;

/** The rows that still lack a translation: those in view, those below them, then those above. */
export class RowQueue {
  private order: Entry[] = [];
  private inView = new Set<Entry>();
  private passed = 0;

  arrange(entries: readonly Entry[], visible?: Range): void {
    const waiting = entries.filter(({ settled }) => settled.needsMachine);
    const isAbove = ({ range }: Entry) =>
      visible !== undefined && range.end.line < visible.start.line;
    const rest = waiting.filter((entry) => !isAbove(entry));
    this.inView = new Set(
      visible
        ? rest.filter(({ range }) => range.start.line <= visible.end.line)
        : rest.slice(0, VISIBLE_BATCH),
    );
    this.order = [...rest, ...waiting.filter(isAbove)];
    this.passed = 0;
  }

  /** The same batch comes again until its rows are translated. */
  next(): Entry[] {
    while (this.order[this.passed]?.settled.needsMachine === false) this.passed++;
    const batch = this.order
      .slice(this.passed, this.passed + BATCH)
      .filter(({ settled }) => settled.needsMachine);
    const urgent = batch.filter((entry) => this.inView.has(entry));
    return urgent.length > 0 ? urgent.slice(0, VISIBLE_BATCH) : batch;
  }
}
