import type { RowStatus } from '../../protocol/preview';
import { button, element } from '../dom';
import { isOpen, STATUS_NAMES } from '../filters';
import type { PageRow } from '../row-store';
import type { RowContext } from './context';

const SVG = 'http://www.w3.org/2000/svg';
const TICK = 'M3.5 8.5l3 3 6-7';
const PENCIL = 'M3 13l.7-3 7-7 2.3 2.3-7 7zM9.3 4.4l2.3 2.3';
const ICONS: Partial<Record<RowStatus, string>> = {
  confirmed: TICK,
  translated: TICK,
  edited: PENCIL,
  orphan: PENCIL,
  draft: 'M4.5 2.5h4.5l2.5 2.5v8.5h-7zM6.5 8h3M6.5 10.5h3',
  locked: 'M4 7.5h8v6H4zM5.5 7.5V5a2.5 2.5 0 015 0v2.5',
};
const LETTERS: Partial<Record<RowStatus, string>> = { machine: 'MT', memory: 'TM' };

/** Shows where the target comes from. A click confirms it, or takes that back. */
export function drawStatus(row: PageRow, context: RowContext): HTMLElement {
  const { status, target } = row;
  const name = STATUS_NAMES[status];
  const sign = LETTERS[status] ?? iconOf(ICONS[status]);
  const isConfirmed = status === 'confirmed';
  if (!target || !(isOpen(row) || isConfirmed)) {
    return element('span', { class: 'badge', role: 'img', title: name }, sign);
  }
  const label = `${name}. ${isConfirmed ? 'Take that back' : 'Confirm'}`;
  return button(
    { class: 'badge', title: label, 'aria-label': label, 'data-control': 'status' },
    () => context.editor().approve(!isConfirmed),
    sign,
  );
}

function iconOf(outline?: string): SVGElement | undefined {
  if (!outline) return undefined;
  const icon = document.createElementNS(SVG, 'svg');
  icon.setAttribute('viewBox', '0 0 16 16');
  icon.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', outline);
  return icon;
}
