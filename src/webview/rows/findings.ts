import type { RowFlag, Run } from '../../protocol/preview';
import { button, element, leavingFocus } from '../dom';
import { missingChips } from '../editing/cells';
import { isEditable, isOpen } from '../filters';
import type { PageRow } from '../row-store';
import { drawTarget, type RowContext } from './context';
import { drawChip } from './runs';

type Drawn = HTMLElement | false | undefined;

/** What stands under a target: questions, flags, and other texts to choose from. */
export function drawFindings(row: PageRow, context: RowContext): Drawn[] {
  const flags = row.flags.filter(
    ({ kind, person }) => kind !== 'undecided' || !row.people[person ?? -1]?.undecided,
  );
  return [
    isOpen(row) && questions(row, context),
    ...flags.map((flag, index) => problem(flag, index, row, context)),
    isEditable(row) && chipTray(row, context),
    row.edit?.madeFor && newDraft(row, context),
    ...rivals(row, context),
    row.status === 'orphan' && discard(context),
  ];
}

function questions(row: PageRow, context: RowContext): Drawn {
  const buttons = row.people.flatMap(({ text, undecided }, person) => {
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
  return buttons.length > 0 && element('div', { class: 'questions' }, ...buttons);
}

function problem({ message, fix }: RowFlag, index: number, row: PageRow, context: RowContext) {
  // A fix holds the whole text, as it was before what has just been typed.
  const attributes = { 'data-control': `fix-${index}`, disabled: row.isAhead ? '' : undefined };
  const mend = fix && button(attributes, () => context.editor().replace(fix), 'Fix');
  return element('p', { class: 'problem', role: 'note' }, message, mend && ' ', mend);
}

function chipTray({ source, target }: PageRow, context: RowContext): Drawn {
  const buttons = (target ? missingChips(source, target) : []).map((chip) =>
    button(
      { title: 'Put it at the caret, or round the selected words (F8)' },
      () => context.editor().place(chip),
      drawChip(chip),
    ),
  );
  const tray = element('div', { class: 'tray' }, 'Insert', ...buttons.map(leavingFocus));
  return buttons.length > 0 && tray;
}

function newDraft(row: PageRow, context: RowContext): HTMLElement {
  const draft = row.edit?.draft;
  const keep = () => context.editor().approve(false);
  const use = () => context.editor().revert();
  const actions = [
    draft && button({ 'data-control': 'use-draft' }, use, 'Use the draft'),
    button({ 'data-control': 'keep' }, keep, 'Keep mine'),
  ];
  return draft ? offer('New draft', draft, actions, row, context) : actionRow(actions);
}

function rivals(row: PageRow, context: RowContext): HTMLElement[] {
  return (row.edit?.rivals ?? []).map(({ target }) => {
    const keep = (text = target) => context.editor().settleRivals(text);
    const actions = [
      button({}, () => keep(), 'Use this one'),
      button({}, () => keep(row.target), 'Keep the later one'),
    ];
    return offer('Earlier edit', target, actions, row, context);
  });
}

function offer(name: string, text: Run[], actions: Drawn[], row: PageRow, context: RowContext) {
  return element(
    'div',
    { class: 'other-text', role: 'group', 'aria-label': name },
    element('p', { class: 'caption' }, name),
    drawTarget(text, row.people, context),
    actionRow(actions),
  );
}

/** It asks twice, since nothing brings the edit back. */
function discard(context: RowContext): HTMLElement {
  const sure = button({}, () => context.editor().revert(), 'Discard it for good');
  const ask = button({}, () => ask.replaceWith(sure), 'Discard…');
  ask.addEventListener('click', () => sure.focus());
  return actionRow([ask]);
}

function actionRow(actions: Drawn[]): HTMLElement {
  return element('div', { class: 'choices' }, ...actions);
}
