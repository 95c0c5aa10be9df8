import { element } from './dom';
import { RowHeights } from './row-heights';

const OVERSCAN_PX = 600;
/** Measuring rows can bring others into view; this many rounds settle it. */
const MAX_ROUNDS = 5;

/** A row that keeps its distance from the top of the view while heights change around it. */
interface Anchor {
  index: number;
  offset: number;
}

export interface ListOwner {
  /** Fills a row's element, which is empty or shows an earlier state of that row. */
  fill(row: HTMLElement, id: string): void;
  /** The row that stays in the page when out of view, so that it can hold the focus. */
  pinnedRow(): string | undefined;
  onView(first: string, last: string, scrolledByUser: boolean): void;
}

/** A scrolling list of rows of any height, of which only those near the view are in the page. */
export class VirtualList {
  private readonly content = element('div', { class: 'rows', role: 'rowgroup' });
  readonly root = element('div', { class: 'viewport', tabindex: -1, role: 'none' }, this.content);
  private readonly heights = new RowHeights();
  private readonly mounted = new Map<string, HTMLElement>();
  private ownScrollTop = 0;
  ids: readonly string[] = [];

  constructor(private readonly owner: ListOwner) {
    this.root.addEventListener('scroll', () => this.layOut(), { passive: true });
    new ResizeObserver(() => this.layOut()).observe(this.root);
  }

  indexOf(id: string | undefined): number | undefined {
    return id === undefined ? undefined : this.heights.indexOf(id);
  }

  elementOf(id: string | undefined): HTMLElement | undefined {
    return id === undefined ? undefined : this.mounted.get(id);
  }

  /** The number of rows in view. */
  get pageSize(): number {
    const [first, last] = this.rangeInView(0);
    return Math.max(1, last - first);
  }

  /** Draws the changed rows again, in a new order if there is one, without moving the view. */
  refresh(changed: Iterable<string | undefined>, order?: readonly string[]): void {
    const anchor = this.anchor();
    if (order) {
      const anchorId = this.ids[anchor.index];
      this.ids = order;
      this.heights.setOrder(order);
      anchor.index = this.indexOf(anchorId) ?? anchor.index;
    }
    for (const id of order ? this.mounted.keys() : changed) {
      const row = this.elementOf(id);
      if (row && id !== undefined && this.indexOf(id) !== undefined) this.owner.fill(row, id);
    }
    this.layOut(anchor);
  }

  scrollToTop(id: string | undefined): void {
    const index = this.indexOf(id);
    if (index !== undefined) this.layOut({ index, offset: 0 });
  }

  /** Scrolls no more than it takes to show the row. */
  reveal(id: string): void {
    const index = this.indexOf(id);
    if (index === undefined) return;
    this.layOut();
    const { scrollTop, clientHeight } = this.root;
    const top = this.heights.topOf(index);
    const room = Math.max(0, clientHeight - (this.heights.topOf(index + 1) - top));
    if (top < scrollTop) this.layOut({ index, offset: 0 });
    else if (top > scrollTop + room) this.layOut({ index, offset: -room });
  }

  private anchor(): Anchor {
    const index = this.heights.indexAt(this.root.scrollTop);
    return { index, offset: this.root.scrollTop - this.heights.topOf(index) };
  }

  private layOut(anchor = this.anchor()): void {
    const scrolledByUser = Math.abs(this.root.scrollTop - this.ownScrollTop) >= 1;
    for (let round = 0; round < MAX_ROUNDS; round++) {
      this.moveTo(anchor);
      this.mountRowsNearView();
      const news = [...this.mounted].map(([id, row]) => this.heights.measure(id, row.offsetHeight));
      if (!news.includes(true)) break;
    }
    this.moveTo(anchor);
    for (const [id, row] of this.mounted) {
      row.style.top = `${this.heights.topOf(this.indexOf(id) ?? 0)}px`;
    }
    this.ownScrollTop = this.root.scrollTop;
    const [first, last] = this.rangeInView(0).map((index) => this.ids[index]);
    if (first !== undefined && last !== undefined) this.owner.onView(first, last, scrolledByUser);
  }

  private moveTo({ index, offset }: Anchor): void {
    this.content.style.height = `${this.heights.topOf(this.ids.length)}px`;
    const wanted = this.heights.topOf(index) + offset;
    // Setting it needlessly would stop a smooth scroll.
    if (Math.abs(this.root.scrollTop - wanted) >= 1) this.root.scrollTop = wanted;
  }

  private rangeInView(margin: number): [number, number] {
    const { scrollTop, clientHeight } = this.root;
    return [
      this.heights.indexAt(scrollTop + 1 - margin),
      this.heights.indexAt(scrollTop + clientHeight + margin),
    ];
  }

  private mountRowsNearView(): void {
    const [first, last] = this.rangeInView(OVERSCAN_PX);
    const wanted = new Set(this.ids.slice(first, last + 1));
    const pinned = this.owner.pinnedRow();
    if (pinned !== undefined && this.indexOf(pinned) !== undefined) wanted.add(pinned);
    for (const [id, row] of this.mounted) {
      if (wanted.has(id)) continue;
      this.mounted.delete(id);
      row.remove();
    }
    // In reading order, and moving no row needlessly, which would take its focus away.
    let next = this.content.firstElementChild;
    for (const id of [...wanted].sort((a, b) => (this.indexOf(a) ?? 0) - (this.indexOf(b) ?? 0))) {
      const row = this.mounted.get(id) ?? this.create(id);
      if (row === next) next = row.nextElementSibling;
      else this.content.insertBefore(row, next);
    }
  }

  private create(id: string): HTMLElement {
    const row = element('div', { role: 'row' });
    this.owner.fill(row, id);
    this.mounted.set(id, row);
    return row;
  }
}
