import { fieldAround, select } from './editing/field';
import type { Navigation } from './navigation';
import type { SentenceGrid } from './sentence-grid';

/** An action that gives false leaves the key to the browser. */
type Keys = Record<string, () => unknown>;

export function listenToKeys(grid: SentenceGrid, go: Navigation, search: () => void): void {
  const { editor } = grid;
  const anywhere: Keys = {
    'ctrl+enter': () => go.confirmAndGoOn(),
    'ctrl+f': search,
    f8: () => editor.place(),
  };
  const onRow: Keys = {
    ...anywhere,
    arrowdown: () => go.moveBy(1),
    arrowup: () => go.moveBy(-1),
    pagedown: () => go.moveBy(grid.list.pageSize),
    pageup: () => go.moveBy(-grid.list.pageSize),
    end: () => go.moveBy(Infinity),
    home: () => go.moveBy(-Infinity),
    n: () => go.moveToFlagged(1),
    p: () => go.moveToFlagged(-1),
    ' ': () => grid.toggleVariants(),
    escape: () => grid.closeVariants(),
    f: () => grid.choose('feminine'),
    m: () => grid.choose('masculine'),
    b: () => grid.choose('both'),
    e: () => go.focusField(),
    f2: () => go.focusField(),
    enter: () => go.openInEditor(),
  };
  const leave = (direction: 1 | -1) => isAtEdge(grid, direction) && go.moveToField(direction);
  const inField: Keys = {
    ...anywhere,
    enter: () => go.confirmAndGoOn(),
    'shift+enter': () => editor.breakLine(),
    escape: () => go.focusRow(),
    // The editor's own command comes late, and would select what was typed in the meantime.
    'ctrl+a': () => grid.currentField && select(grid.currentField, { start: 0, end: Infinity }),
    arrowdown: () => leave(1),
    arrowup: () => leave(-1),
  };
  for (const keys of [onRow, inField]) {
    keys['ctrl+z'] = () => editor.step('undo');
    keys['ctrl+y'] = keys['ctrl+shift+z'] = () => editor.step('redo');
  }

  document.addEventListener('keydown', (event) => {
    const { target } = event;
    // AltGr types the letters of many keyboards, and an input method has its own use for Enter.
    if (event.altKey || event.isComposing) return;
    if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) return;
    const keys = fieldAround(target) ? inField : onRow;
    const name = nameOf(event);
    if (target instanceof HTMLButtonElement && [' ', 'enter'].includes(name)) return;
    const action = keys[name] ?? (keys === onRow && keys[name.replace(/^shift\+(?=.$)/, '')]);
    if (!action || action() === false) return;
    event.preventDefault();
    // The editor would act on the key as well.
    event.stopPropagation();
  });
  // The editor gives the focus to the page, not to anything in it.
  window.addEventListener('focus', () => {
    if (document.activeElement === document.body) go.focusRow();
  });
}

function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // On a Devanagari keyboard, a letter's key goes by its place.
  const latin = /^[ -~]+$/.test(key) ? key : code.replace(/^Key/, '');
  return `${ctrlKey || metaKey ? 'ctrl+' : ''}${shiftKey ? 'shift+' : ''}${latin.toLowerCase()}`;
}

/** Whether an arrow has nowhere to take the caret in the field. */
function isAtEdge({ editor, currentField: field }: SentenceGrid, direction: 1 | -1): boolean {
  const { cells, selection } = editor.read();
  const isOneLine =
    field && field.clientHeight < 2 * parseFloat(getComputedStyle(field).lineHeight);
  return isOneLine || (direction > 0 ? selection.start === cells.length : selection.end === 0);
}
