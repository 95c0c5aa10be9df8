import type { Revision } from '../core/edits/edit';
import type { GenderChoice } from '../core/gender';
import type { PreviewState } from '../protocol/preview';
import { element, setText } from './dom';
import { Changes } from './editing/changes';
import { TargetEditor } from './editing/editor';
import type { RowChanges, Send, VariantsAnswer } from './messages';
import { RowStore, type PageRow } from './row-store';
import { fillRow } from './rows/row-view';
import { VirtualList, type ListOwner } from './virtual-list';

interface GridOwner extends Pick<ListOwner, 'onView'> {
  send: Send;
  /** Some row is another than it was. */
  onRows(): void;
}

/** The aligned sentences, the current one among them, and the question that is open on it. */
export class SentenceGrid {
  readonly root: HTMLElement;
  readonly store = new RowStore();
  readonly list: VirtualList;
  readonly editor: TargetEditor;
  current?: string;
  private readonly changes: Changes;
  private readonly targetHeading = element('div', { role: 'columnheader' });
  private question?: VariantsAnswer;

  constructor(private readonly owner: GridOwner) {
    const { send, onView } = owner;
    this.list = new VirtualList({ fill: this.fill, pinnedRow: () => this.current, onView });
    this.changes = new Changes(this.store, (change) => send({ type: 'edit', change }));
    this.editor = new TargetEditor(this.changes, {
      currentRow: () => this.currentRow,
      currentField: () => this.currentField,
      redraw: () => this.redraw([this.current]),
    });
    const heading = (name: string | HTMLElement) => element('div', { role: 'columnheader' }, name);
    const unseen = (name: string) => heading(element('span', { class: 'unseen' }, name));
    const headings = [unseen('Sentence'), heading('English'), this.targetHeading, unseen('Status')];
    this.root = element(
      'div',
      { class: 'grid', role: 'grid', 'aria-label': 'Translation', 'aria-describedby': 'keys' },
      element('div', { class: 'headings', role: 'row', 'aria-rowindex': 1 }, ...headings),
      this.list.root,
    );
  }

  get currentRow(): PageRow | undefined {
    return this.store.get(this.current);
  }

  get currentField(): HTMLElement | undefined {
    return this.list.elementOf(this.current)?.querySelector<HTMLElement>('.field') ?? undefined;
  }

  apply(changes: RowChanges, language: PreviewState['language']): void {
    if (language) this.changes.language = language.code;
    setText(this.targetHeading, language?.name ?? '');
    const peopleInQuestion = () => JSON.stringify(this.store.get(this.question?.row)?.people);
    const people = peopleInQuestion();
    this.store.apply(changes);
    // An open question counts people, and its variants show the others' genders.
    if (people !== peopleInQuestion()) this.question = undefined;
    if (changes.order || changes.orphans) this.relist(this.current);
    else this.redraw(changes.rows.map(({ id }) => id));
  }

  noteTaken(revisions: readonly Revision[]): void {
    this.redraw(this.store.noteTaken(revisions));
  }

  filter(key: string, search: string): void {
    const { current } = this;
    this.store.setFilter(key, search);
    this.relist();
    if (this.current !== current) this.select(this.list.ids[0]);
    else this.select(current);
  }

  showVariants(answer: VariantsAnswer): void {
    if (this.question?.row !== answer.row || this.question.person !== answer.person) return;
    this.ask(answer);
  }

  /** Makes a row the current one and brings it into view. */
  select(id: string | undefined, { reveal = true } = {}): void {
    if (id === undefined || this.list.indexOf(id) === undefined) return;
    const previous = this.current;
    if (id !== previous) {
      this.current = id;
      this.question = undefined;
      this.redraw([previous, id]);
    }
    if (reveal) this.list.reveal(id);
  }

  /** Without a person, it acts on the open question or else the row's first undecided person. */
  toggleVariants(person = this.personInQuestion()): void {
    const { current: row, currentRow } = this;
    if (row === undefined || person === undefined) return;
    if (this.question?.person === person) return this.closeVariants();
    this.ask({ row, person });
    if (!currentRow?.isInFile) this.owner.send({ type: 'variants', row, person });
  }

  closeVariants(): void {
    this.ask(undefined);
  }

  choose(choice: GenderChoice, person = this.personInQuestion()): void {
    if (this.current === undefined || person === undefined) return;
    this.owner.send({ type: 'choose', row: this.current, person, choice });
    this.closeVariants();
  }

  private personInQuestion(): number | undefined {
    const first = this.currentRow?.people.findIndex(({ undecided }) => undecided) ?? -1;
    return this.question?.person ?? (first < 0 ? undefined : first);
  }

  private ask(question: VariantsAnswer | undefined): void {
    this.question = question;
    this.list.refresh([this.current]);
    if (question) this.list.reveal(question.row);
  }

  private redraw(ids: readonly (string | undefined)[]): void {
    const isMisplaced = (id: string | undefined) =>
      id !== undefined &&
      id !== this.current &&
      this.store.isListed(id) !== (this.list.indexOf(id) !== undefined);
    if (ids.some(isMisplaced)) return this.relist(this.current);
    this.list.refresh(ids);
    this.owner.onRows();
  }

  private relist(kept?: string): void {
    const order = this.store.list(kept);
    this.root.ariaRowCount = String(order.length + 1);
    if (this.current === undefined || !order.includes(this.current)) {
      // A sentence that is being changed has a new id and keeps its place.
      this.current = order[this.list.indexOf(this.current) ?? 0] ?? order.at(-1);
      this.question = undefined;
    }
    this.list.refresh([], order);
    this.owner.onRows();
  }

  private readonly fill = (into: HTMLElement, id: string): void => {
    const row = this.store.get(id);
    if (!row) return;
    const enter = () => {
      this.select(id, { reveal: false });
      return this;
    };
    fillRow(into, row, {
      number: this.store.numberOf(id),
      index: this.list.indexOf(id) ?? 0,
      isCurrent: id === this.current,
      language: this.changes.language,
      question: this.question?.row === id ? this.question : undefined,
      editor: () => enter().editor,
      toggleVariants: (person) => enter().toggleVariants(person),
      choose: (person, choice) => enter().choose(choice, person),
    });
  };
}
