import { element, setChildren } from '../dom';
import { createField, drawField } from '../editing/field';
import { isEditable, needsAttention } from '../filters';
import { targetShownBy, type PageRow } from '../row-store';
import { drawTarget, type RowContext } from './context';
import { drawFindings } from './findings';
import { drawRuns } from './runs';
import { drawStatus } from './status';
import { drawVariants } from './variants';

export function fillRow(into: HTMLElement, row: PageRow, context: RowContext): void {
  const { number, index, isCurrent, question } = context;
  const focused = into.contains(document.activeElement) ? document.activeElement : undefined;
  into.className = `row ${row.block}`;
  into.classList.toggle('starts-block', row.startsBlock);
  into.classList.toggle('flagged', needsAttention(row));
  into.tabIndex = isCurrent ? 0 : -1;
  Object.assign(into.dataset, { row: row.id, status: row.status });
  into.ariaRowIndex = String(index + 2);
  into.ariaSelected = String(isCurrent);
  setChildren(
    into,
    element('div', { class: 'number', role: 'rowheader' }, String(number ?? '–')),
    sourceCell(into, row),
    targetCell(into, row, context),
    element('div', { class: 'state', role: 'gridcell' }, drawStatus(row, context)),
    question && drawVariants(row, question, context),
  );
  for (const each of into.querySelectorAll<HTMLElement>('button, .field')) {
    each.tabIndex = isCurrent ? 0 : -1;
  }
  if (!(focused instanceof HTMLElement) || focused.isConnected) return;
  const successor = into.querySelector<HTMLElement>(`[data-control="${focused.dataset.control}"]`);
  (successor ?? into).focus({ preventScroll: true });
}

/** An unchanged one stays, and so does what is selected in it. */
function sourceCell(into: HTMLElement, row: PageRow): Element {
  const { speaker, key, notes = [], source, people, edit } = row;
  const cell = element(
    'div',
    { class: 'source', role: 'gridcell' },
    speaker && element('p', { class: 'speaker' }, speaker),
    drawRuns(source, people),
    edit?.earlierSource && element('div', { class: 'earlier' }, drawRuns(edit.earlierSource)),
    key && element('p', { class: 'key', title: key }, key),
    ...notes.map((note) => element('p', { class: 'note', title: note }, note)),
  );
  const present = into.querySelector('.source');
  return present?.isEqualNode(cell) ? present : cell;
}

function targetCell(into: HTMLElement, row: PageRow, context: RowContext): HTMLElement {
  const cell =
    into.querySelector<HTMLElement>('.target') ??
    element('div', { class: 'target', role: 'gridcell' });
  let sentence = drawTarget(targetShownBy(row) ?? [], row.target ? row.people : [], context);
  if (isEditable(row)) {
    const field = cell.querySelector<HTMLElement>('.field') ?? createField();
    drawField(field, sentence, row.isAhead);
    field.lang = context.language;
    field.ariaLabel = `Translation of sentence ${context.number}`;
    field.ariaBusy = String(!row.target);
    sentence = field;
  }
  setChildren(cell, sentence, ...drawFindings(row, context));
  return cell;
}
