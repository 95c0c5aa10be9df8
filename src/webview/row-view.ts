import { GENDERS, type GenderChoice } from '../core/gender';
import type { Run } from '../protocol/preview';
import { button, element } from './dom';
import type { ShownRow, VariantsAnswer } from './messages';
import { drawRuns } from './runs';

export interface RowContext {
  number: number;
  /** Only the current row takes part in the order of the Tab key. */
  isCurrent: boolean;
  /** The translation from before the last change, shown until the new one arrives. */
  earlierTarget?: Run[];
  /** Set while the variants of one of this row's people are open. */
  question?: VariantsAnswer;
  toggleVariants(person: number): void;
  choose(person: number, choice: GenderChoice): void;
}

const CHOICE_NAMES: Record<GenderChoice, string> = {
  feminine: 'Feminine',
  masculine: 'Masculine',
  both: 'Both forms',
};

export function needsAttention(row: ShownRow): boolean {
  return row.flags.length > 0 || row.people.some(({ undecided }) => undecided);
}

export function fillRow(into: HTMLElement, row: ShownRow, context: RowContext): void {
  const { number, isCurrent, question } = context;
  const focused = into.querySelector<HTMLElement>(':focus');
  into.className = `row ${row.block}`;
  into.classList.toggle('starts-block', row.startsBlock);
  into.classList.toggle('flagged', needsAttention(row));
  into.tabIndex = isCurrent ? 0 : -1;
  into.dataset.row = row.id;
  into.ariaRowIndex = String(number + 1);
  into.ariaSelected = String(isCurrent);
  into.replaceChildren(
    element('div', { class: 'number', role: 'rowheader' }, String(number)),
    element('div', { class: 'source', role: 'gridcell' }, drawRuns(row.source, row.people)),
    element(
      'div',
      { class: 'target', role: 'gridcell' },
      target(row, context),
      ...flags(row, context),
    ),
    ...(question ? [variants(row, question, context)] : []),
  );
  for (const each of into.querySelectorAll('button')) each.tabIndex = isCurrent ? 0 : -1;
  if (!focused) return;
  const successor = into.querySelector<HTMLElement>(`[data-control="${focused.dataset.control}"]`);
  (successor ?? into).focus({ preventScroll: true });
}

function target(row: ShownRow, { earlierTarget }: RowContext): HTMLElement {
  if (row.target) return inTargetLanguage(drawRuns(row.target, row.people));
  const waiting = earlierTarget
    ? inTargetLanguage(drawRuns(earlierTarget, []))
    : element('p', { class: 'blank', role: 'img', 'aria-label': 'Not translated yet' });
  return element('div', { class: 'pending', 'aria-busy': true }, waiting);
}

function inTargetLanguage(sentence: HTMLElement): HTMLElement {
  sentence.lang = 'ro';
  return sentence;
}

function flags(row: ShownRow, context: RowContext): HTMLElement[] {
  const questions = row.people.flatMap(({ text, undecided }, person) => {
    if (!undecided) return [];
    const attributes = {
      class: 'question',
      'data-control': `question-${person}`,
      'aria-label': `Choose a gender for ${text}`,
      'aria-expanded': context.question?.person === person,
      title: row.flags.find((flag) => flag.kind === 'undecided' && flag.person === person)?.message,
    };
    return [button(attributes, () => context.toggleVariants(person), `${text}: F or M?`)];
  });
  const problems = row.flags
    .filter(({ kind, person }) => kind !== 'undecided' || !row.people[person ?? -1]?.undecided)
    .map(({ message }) => element('p', { class: 'problem', role: 'note' }, message));
  return questions.length > 0
    ? [element('div', { class: 'questions' }, ...questions), ...problems]
    : problems;
}

function variants(row: ShownRow, question: VariantsAnswer, context: RowContext): HTMLElement {
  const { person, variants: sentences, problem } = question;
  const option = (choice: GenderChoice, body: HTMLElement): HTMLElement => {
    const name = CHOICE_NAMES[choice];
    const key = name.charAt(0);
    return button(
      { class: `variant ${choice}`, 'data-control': choice, 'aria-keyshortcuts': key },
      () => context.choose(person, choice),
      element('kbd', { 'aria-hidden': true }, key),
      element('span', { class: 'name' }, name),
      body,
    );
  };
  const options = GENDERS.map((gender) => {
    const people = row.people.map((each, index) =>
      index === person ? { ...each, gender, undecided: false } : each,
    );
    const waiting = element('p', { class: 'hint' }, problem ? '' : 'Translating…');
    return option(
      gender,
      sentences ? inTargetLanguage(drawRuns(sentences[gender], people)) : waiting,
    );
  });
  return element(
    'div',
    {
      class: 'variants',
      role: 'gridcell',
      'aria-label': `Variants for ${row.people[person]?.text}`,
    },
    ...options,
    option('both', element('p', { class: 'hint' }, 'The masculine and the feminine, side by side')),
    problem && element('p', { class: 'problem', role: 'alert' }, problem),
  );
}
