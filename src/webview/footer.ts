import { button, element, leavingFocus } from './dom';
import type { TargetEditor } from './editing/editor';
import { isEditable } from './filters';
import type { ShownRow } from './messages';

type Hint = [keys: string[], meaning: string];

const ON_A_ROW: Hint[] = [
  [['E'], 'edit'],
  [['N', 'P'], 'flags'],
  [['Space'], 'variants'],
  [['F', 'M', 'B'], 'choose'],
  [['Enter'], 'source'],
];
const IN_A_FIELD: Hint[] = [
  [['Enter'], 'confirm and go on'],
  [['F8'], 'insert a tag'],
  [['Esc'], 'stop editing'],
];

/** The keys, and the buttons for the current row. They stand here so that no row changes height. */
export class Footer {
  readonly root: HTMLElement;
  private readonly copy: HTMLButtonElement;
  private readonly revert: HTMLButtonElement;

  constructor(editor: TargetEditor) {
    const action = (name: string, title: string, run: () => void) =>
      leavingFocus(button({ title, disabled: '' }, run, name));
    this.copy = action('Copy source', 'Start this sentence from its source', () =>
      editor.copySource(),
    );
    this.revert = action('Revert', 'Drop the edit of this sentence. Undo brings it back.', () =>
      editor.revert(),
    );
    this.root = element(
      'footer',
      {},
      element('div', { id: 'keys' }, hints('on-row', ON_A_ROW), hints('in-field', IN_A_FIELD)),
      element('div', { class: 'actions' }, this.copy, this.revert),
    );
  }

  show(row: ShownRow | undefined): void {
    this.copy.disabled = !row || !isEditable(row);
    this.revert.disabled = this.copy.disabled || !row?.edit;
  }
}

function hints(name: string, all: readonly Hint[]): HTMLElement {
  const drawn = all.map(([keys, meaning]) =>
    element('span', {}, ...keys.map((key) => element('kbd', {}, key)), ` ${meaning} `),
  );
  return element('div', { class: name }, ...drawn);
}
