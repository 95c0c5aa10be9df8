import type { Span } from '../../core/text/span';
import { chipOf } from '../rows/runs';
import type { Typing } from './cells';
import type { TargetEditor } from './editor';
import { fieldAround, offsetOf, readCells } from './field';
import { offerCells, takeCells } from './transfer';

const STEPS: Record<string, 'undo' | 'redo'> = { historyUndo: 'undo', historyRedo: 'redo' };

/** The browser types, deletes and composes in a field. All else is done here, for the chips' sake. */
export function listenToInput(root: HTMLElement, editor: TargetEditor): void {
  let before: Typing | undefined;
  let composing: Typing | undefined;
  root.addEventListener('beforeinput', (event) => {
    const { inputType } = event;
    const step = STEPS[inputType];
    if (step || /^format|^insert(Paragraph|LineBreak)/.test(inputType)) event.preventDefault();
    if (step) editor.step(step);
    before = editor.read();
  });
  root.addEventListener('input', (event) => {
    if (!(event instanceof InputEvent) || !fieldAround(event.target)) return;
    const step = STEPS[event.inputType];
    // The Edit menu has the browser undo its own last typing, with no warning.
    if (step) editor.step(step, editor.stored());
    else editor.noteTyping(composing ? undefined : (before ?? editor.stored()), event.inputType);
    before = undefined;
  });
  root.addEventListener('compositionstart', () => (composing = editor.read()));
  root.addEventListener('compositionend', () => {
    editor.noteTyping(composing, 'insertText');
    composing = before = undefined;
  });
  listenToClipboard(root, editor);
  listenToDragging(root, editor);
}

function listenToClipboard(root: HTMLElement, editor: TargetEditor): void {
  const copy = (event: ClipboardEvent): boolean => {
    const range = getSelection()?.isCollapsed === false ? getSelection()?.getRangeAt(0) : undefined;
    const inside = range?.commonAncestorContainer;
    const sentence = (inside instanceof Element ? inside : inside?.parentElement)?.closest(
      '.sentence',
    );
    if (!range || !sentence || !event.clipboardData) return false;
    offerCells(event.clipboardData, readCells(range.cloneContents()));
    event.preventDefault();
    return true;
  };
  root.addEventListener('copy', copy);
  root.addEventListener('cut', (event) => {
    if (fieldAround(event.target) && copy(event)) editor.insert([]);
  });
  root.addEventListener('paste', (event) => {
    if (!fieldAround(event.target) || !event.clipboardData) return;
    event.preventDefault();
    const cells = takeCells(event.clipboardData);
    if (cells.length > 0) editor.insert(cells);
  });
}

function listenToDragging(root: HTMLElement, editor: TargetEditor): void {
  let dragged: { field: HTMLElement; span: Span } | undefined;
  root.addEventListener('dragstart', ({ target, dataTransfer }) => {
    const [chip, field] = [chipOf(target), fieldAround(target)];
    if (!dataTransfer) return;
    if (chip) return offerCells(dataTransfer, [chip]);
    if (!field) return;
    const { cells, selection } = editor.read();
    dragged = { field, span: selection };
    offerCells(dataTransfer, cells.slice(selection.start, selection.end));
  });
  root.addEventListener('dragend', () => (dragged = undefined));
  root.addEventListener('drop', (event) => {
    const field = fieldAround(event.target);
    if (!field || !event.dataTransfer) return;
    event.preventDefault();
    const point = document.caretPositionFromPoint(event.clientX, event.clientY);
    if (!point || !field.contains(point.offsetNode)) return;
    const at = offsetOf(field, point.offsetNode, point.offset);
    field.focus({ preventScroll: true });
    const { start, end } = dragged?.field === field ? dragged.span : { start: at, end: at };
    const caret = at - (Math.min(at, end) - Math.min(at, start));
    const cells = editor.read().cells.toSpliced(start, end - start);
    editor.insert(takeCells(event.dataTransfer), {
      cells,
      selection: { start: caret, end: caret },
    });
  });
}
