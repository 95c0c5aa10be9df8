import type { Span } from '../../core/text/span';
import { element } from '../dom';
import { chipOf } from '../rows/runs';
import { cellsOf, notationOf, runsOf, type Cell, type Typing } from './cells';

/** The editable target of a row. It stays in place while the row is redrawn around it. */
export function createField(): HTMLElement {
  const field = element('p', {
    class: 'sentence field',
    contenteditable: 'plaintext-only',
    role: 'textbox',
    // The browser's checker knows only the editor's language, and may send text to a service.
    spellcheck: false,
  });
  field.addEventListener('compositionstart', () => field.toggleAttribute('data-composing', true));
  field.addEventListener('compositionend', () => field.toggleAttribute('data-composing', false));
  return field;
}

export function fieldAround(target: EventTarget | null): HTMLElement | undefined {
  const inside = target instanceof Text ? target.parentElement : target;
  return (inside instanceof Element && inside.closest<HTMLElement>('.field')) || undefined;
}

/** Shows a drawn sentence and keeps the selection. An input method's work is never disturbed. */
export function drawField(field: HTMLElement, drawn: HTMLElement, isAhead = false): void {
  if (field.hasAttribute('data-composing')) return;
  const textOf = (node: Node) => notationOf(runsOf(readCells(node)));
  if (isAhead && textOf(field) === textOf(drawn)) return;
  // Without it, a caret has no place after a last chip.
  if (drawn.hasChildNodes()) drawn.append(element('br'));
  drawn.normalize();
  if (field.innerHTML === drawn.innerHTML) return;
  const selection = document.activeElement === field ? selectionIn(field) : undefined;
  field.replaceChildren(...drawn.childNodes);
  if (selection) select(field, selection);
}

export function readField(field: HTMLElement): Typing {
  const cells = readCells(field);
  return { cells, selection: selectionIn(field) ?? { start: cells.length, end: cells.length } };
}

export function select(field: HTMLElement, { start, end }: Span): void {
  getSelection()?.setBaseAndExtent(...pointAt(field, start), ...pointAt(field, end));
}

/** How many cells come before a point. */
export function offsetOf(field: HTMLElement, node: Node, offset: number): number {
  const range = new Range();
  range.setStart(field, 0);
  range.setEnd(node, offset);
  return readCells(range.cloneContents()).length;
}

function selectionIn(field: HTMLElement): Span | undefined {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (!range || !field.contains(range.commonAncestorContainer)) return undefined;
  return {
    start: offsetOf(field, range.startContainer, range.startOffset),
    end: offsetOf(field, range.endContainer, range.endOffset),
  };
}

export function readCells(parent: Node): Cell[] {
  return leavesOf(parent).flatMap(cellsOfLeaf);
}

function cellsOfLeaf(leaf: Node): Cell[] {
  const chip = chipOf(leaf);
  return chip ? [chip] : cellsOf([{ text: leaf.textContent ?? '' }]);
}

/** Text nodes and chips, in order. */
function leavesOf(parent: Node): Node[] {
  return [...parent.childNodes].flatMap((child) =>
    child instanceof Text || chipOf(child) ? [child] : leavesOf(child),
  );
}

function pointAt(field: HTMLElement, offset: number): [Node, number] {
  let left = offset;
  let point: [Node, number] = [field, 0];
  for (const leaf of leavesOf(field)) {
    if (leaf instanceof Text && left <= leaf.length) return [leaf, left];
    if (left === 0) break;
    const parent = leaf.parentNode ?? field;
    left -= cellsOfLeaf(leaf).length;
    point = [parent, [...parent.childNodes].findIndex((child) => child === leaf) + 1];
  }
  return point;
}
