import type { Position, Range } from 'vscode-languageserver';
import { isSameData } from '../../core/same-data';
import type { Entry } from './entry';

/** Small batches reach the screen sooner; large ones translate faster. */
const VISIBLE_BATCH = 4;
const SMALLEST_BATCH = 8;
const LARGEST_BATCH = 256;
/** Batches grow until one takes this long, which bounds the work that an interruption loses. */
const LONG_ENOUGH_MS = 2500;

/** A sentence in view that has just changed, another one in view, and all the rest. */
const [REVISED, IN_VIEW, OUT_OF_VIEW] = [0, 1, 2];

export interface Batch {
  entries: Entry[];
  /** Fires when more urgent work comes. */
  signal: AbortSignal;
}

/** The rows that still lack a translation: those in view, those below them, then those above. */
export class RowQueue {
  private order: Entry[] = [];
  private inView = new Set<Entry>();
  private passed = 0;
  private size = SMALLEST_BATCH;
  private current?: { entries: Entry[]; rank: number; control: AbortController; start: number };

  arrange(entries: readonly Entry[], visible?: Range): void {
    const waiting = entries.filter(({ settled }) => settled.needsMachine);
    const isAbove = ({ range }: Entry) => visible && isBefore(range.end, visible.start);
    const rest = waiting.filter((entry) => !isAbove(entry));
    const shown = visible
      ? rest.filter(({ range }) => !isBefore(visible.end, range.start))
      : rest.slice(0, VISIBLE_BATCH);
    this.inView = new Set(shown);
    this.order = [
      ...shown.sort((a, b) => this.rankOf(a) - this.rankOf(b)),
      ...rest.slice(shown.length),
      ...waiting.filter(isAbove),
    ];
    this.passed = 0;
    if (shown[0] && this.holdsUp(shown[0])) this.interrupt();
  }

  /** The same rows come again until they are translated. */
  next(): Batch {
    const { current } = this;
    if (current?.rank === OUT_OF_VIEW && performance.now() - current.start < LONG_ENOUGH_MS) {
      this.size = Math.min(LARGEST_BATCH, Math.max(this.size, 2 * current.entries.length));
    }
    while (this.order[this.passed]?.settled.needsMachine === false) this.passed++;
    const rank = this.rankOf(this.order[this.passed]);
    const entries = this.order
      .slice(this.passed, this.passed + (rank === OUT_OF_VIEW ? this.size : VISIBLE_BATCH))
      .filter((entry) => entry.settled.needsMachine && this.rankOf(entry) === rank);
    const control = new AbortController();
    this.current = { entries, rank, control, start: performance.now() };
    return { entries, signal: control.signal };
  }

  /** Gives up the batch that is being translated. */
  interrupt(): void {
    this.current?.control.abort();
    this.current = undefined;
    this.size = SMALLEST_BATCH;
  }

  private holdsUp(entry: Entry): boolean {
    const { current } = this;
    if (!current || this.rankOf(entry) >= Math.max(current.rank, IN_VIEW)) return false;
    return !current.entries.some(({ settled }) => isSameData(settled.job, entry.settled.job));
  }

  private rankOf(entry: Entry | undefined): number {
    if (!entry || !this.inView.has(entry)) return OUT_OF_VIEW;
    return entry.isRevised ? REVISED : IN_VIEW;
  }
}

function isBefore(a: Position, b: Position): boolean {
  return (a.line - b.line || a.character - b.character) < 0;
}
