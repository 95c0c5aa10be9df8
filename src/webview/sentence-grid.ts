import type { GenderChoice } from '../core/gender';
import type { Run } from '../protocol/preview';
import { element } from './dom';
import type { RowChanges, Send, ShownRow, VariantsAnswer } from './messages';
import { fillRow, needsAttention } from './row-view';
import { VirtualList, type ListOwner } from './virtual-list';

/** The aligned sentences, the current one among them, and the question that is open on it. */
export class SentenceGrid {
  readonly root: HTMLElement;
  readonly list: VirtualList;
  current?: string;
  private readonly rows = new Map<string, ShownRow>();
  private readonly earlierTargets = new Map<string, Run[]>();
  private question?: VariantsAnswer;

  constructor(
    private readonly send: Send,
    onView: ListOwner['onView'],
  ) {
    this.list = new VirtualList({ fill: this.fill, pinnedRow: () => this.current, onView });
    const headings = [element('span', { class: 'unseen' }, 'Sentence'), 'English', 'Romanian'].map(
      (name) => element('div', { role: 'columnheader' }, name),
    );
    this.root = element(
      'div',
      { class: 'grid', role: 'grid', 'aria-label': 'Translation', 'aria-describedby': 'keys' },
      element('div', { class: 'headings', role: 'row', 'aria-rowindex': 1 }, ...headings),
      this.list.root,
    );
    this.root.addEventListener('click', (event) => this.clicked(event));
  }

  countFlagged(): number {
    return [...this.rows.values()].filter(needsAttention).length;
  }

  apply({ order, rows }: RowChanges): void {
    for (const row of rows) {
      const earlier = this.rows.get(row.id)?.target;
      if (row.target) this.earlierTargets.delete(row.id);
      else if (earlier) this.earlierTargets.set(row.id, earlier);
      // An open question counts people, and its variants show the others' genders.
      const samePeople =
        JSON.stringify(row.people) === JSON.stringify(this.rows.get(row.id)?.people);
      if (this.question?.row === row.id && !samePeople) this.question = undefined;
      this.rows.set(row.id, row);
    }
    if (order) this.keepOnly(order);
    this.list.refresh(
      rows.map(({ id }) => id),
      order,
    );
  }

  showVariants(answer: VariantsAnswer): void {
    if (this.question?.row !== answer.row || this.question.person !== answer.person) return;
    this.ask(answer);
  }

  /** Makes a row the current one and brings it into view. */
  select(id: string | undefined, { reveal = true } = {}): void {
    if (id === undefined || !this.rows.has(id)) return;
    const previous = this.current;
    if (id !== previous) {
      this.current = id;
      this.question = undefined;
      this.list.refresh([previous, id]);
    }
    if (reveal) this.list.reveal(id);
  }

  focus(): void {
    this.list.elementOf(this.current)?.focus({ preventScroll: true });
  }

  moveBy(steps: number): void {
    const { ids } = this.list;
    const index = (this.list.indexOf(this.current) ?? 0) + steps;
    this.goTo(ids[Math.max(0, Math.min(index, ids.length - 1))]);
  }

  /** Goes round at the end of the document. */
  moveToFlagged(direction: 1 | -1): void {
    const { ids } = this.list;
    const from = this.list.indexOf(this.current) ?? 0;
    for (let step = 1; step <= ids.length; step++) {
      const row = this.rows.get(ids.at((from + step * direction) % ids.length) ?? '');
      if (row && needsAttention(row)) return this.goTo(row.id);
    }
  }

  openInEditor(): void {
    if (this.current !== undefined) this.send({ type: 'jump', row: this.current, takeFocus: true });
  }

  /** Without a person, it acts on the open question or else the row's first undecided person. */
  toggleVariants(person = this.personInQuestion()): void {
    if (this.current === undefined || person === undefined) return;
    if (this.question?.person === person) return this.closeVariants();
    this.ask({ row: this.current, person });
    this.send({ type: 'variants', row: this.current, person });
  }

  closeVariants(): void {
    this.ask(undefined);
  }

  choose(choice: GenderChoice, person = this.personInQuestion()): void {
    if (this.current === undefined || person === undefined) return;
    this.send({ type: 'choose', row: this.current, person, choice });
    this.closeVariants();
  }

  private personInQuestion(): number | undefined {
    const people = this.rows.get(this.current ?? '')?.people ?? [];
    const first = people.findIndex(({ undecided }) => undecided);
    return this.question?.person ?? (first < 0 ? undefined : first);
  }

  private ask(question: VariantsAnswer | undefined): void {
    this.question = question;
    this.list.refresh([this.current]);
    if (question) this.list.reveal(question.row);
  }

  private goTo(row: string | undefined, person?: number): void {
    if (row === undefined) return;
    this.select(row);
    this.focus();
    this.send({ type: 'jump', row, person, takeFocus: false });
  }

  private keepOnly(order: readonly string[]): void {
    const kept = new Set(order);
    for (const id of this.rows.keys()) {
      if (kept.has(id)) continue;
      this.rows.delete(id);
      this.earlierTargets.delete(id);
    }
    this.root.ariaRowCount = String(order.length + 1);
    if (this.current !== undefined && kept.has(this.current)) return;
    // A sentence that is being edited changes its id and keeps its place.
    this.current = order[this.list.indexOf(this.current) ?? 0] ?? order.at(-1);
    this.question = undefined;
  }

  private clicked({ target }: MouseEvent): void {
    // The end of a drag that selects text to copy is a click too.
    if (!(target instanceof HTMLElement) || getSelection()?.isCollapsed === false) return;
    const id = target.closest<HTMLElement>('[data-row]')?.dataset.row;
    const highlight = target.closest<HTMLElement>('[data-person]');
    const person = highlight ? Number(highlight.dataset.person) : undefined;
    this.goTo(id, person);
    if (highlight && !highlight.classList.contains('generic')) this.toggleVariants(person);
  }

  private readonly fill = (into: HTMLElement, id: string): void => {
    const row = this.rows.get(id);
    if (!row) return;
    fillRow(into, row, {
      number: (this.list.indexOf(id) ?? 0) + 1,
      isCurrent: id === this.current,
      earlierTarget: this.earlierTargets.get(id),
      question: this.question?.row === id ? this.question : undefined,
      toggleVariants: (person) => {
        this.select(id);
        this.toggleVariants(person);
      },
      choose: (person, choice) => this.choose(choice, person),
    });
  };
}
