import { element } from './dom';
import type { SentenceGrid } from './sentence-grid';

const KEYS: Record<string, (grid: SentenceGrid) => void> = {
  arrowdown: (grid) => grid.moveBy(1),
  arrowup: (grid) => grid.moveBy(-1),
  pagedown: (grid) => grid.moveBy(grid.list.pageSize),
  pageup: (grid) => grid.moveBy(-grid.list.pageSize),
  end: (grid) => grid.moveBy(Infinity),
  home: (grid) => grid.moveBy(-Infinity),
  n: (grid) => grid.moveToFlagged(1),
  p: (grid) => grid.moveToFlagged(-1),
  ' ': (grid) => grid.toggleVariants(),
  escape: (grid) => grid.closeVariants(),
  f: (grid) => grid.choose('feminine'),
  m: (grid) => grid.choose('masculine'),
  b: (grid) => grid.choose('both'),
  enter: (grid) => grid.openInEditor(),
};

const HINTS: [keys: string[], meaning: string][] = [
  [['N', 'P'], 'next, previous flag'],
  [['Space'], 'variants'],
  [['F', 'M', 'B'], 'choose'],
  [['Enter'], 'edit source'],
];

export function listenToKeys(grid: SentenceGrid): void {
  document.addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    const action = KEYS[key];
    const pressesButton = event.target instanceof HTMLButtonElement && [' ', 'enter'].includes(key);
    if (!action || pressesButton || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    action(grid);
  });
  // The editor gives the focus to the page, not to anything in it.
  window.addEventListener('focus', () => {
    if (document.activeElement === document.body) grid.focus();
  });
}

export function keyHints(): HTMLElement {
  const hints = HINTS.map(([keys, meaning]) =>
    element('span', {}, ...keys.map((key) => element('kbd', {}, key)), ` ${meaning} `),
  );
  return element('footer', { id: 'keys' }, ...hints);
}
