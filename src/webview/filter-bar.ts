import { counted } from '../core/text/counted';
import { button, element, setText } from './dom';
import { FILTERS } from './filters';
import type { RowStore } from './row-store';

interface FilterActions {
  filter(key: string, search: string): void;
  /** The user is done with the search box. */
  leave(): void;
}

/** Chooses which rows are listed, and shows how far the work has come. */
export class FilterBar {
  readonly root: HTMLElement;
  /** Stands in for an empty list. */
  readonly nothing = element('p', { class: 'nothing', hidden: '', role: 'status' });
  private readonly choice = element('select', { 'aria-label': 'Show' });
  private readonly search = element('input', {
    type: 'search',
    placeholder: 'Search',
    'aria-label': 'Search sources, targets, keys and notes',
  });
  private readonly confirmed = element('span', { class: 'confirmed-count' });
  private readonly meter = element('meter', { 'aria-label': 'Sentences confirmed' });
  private readonly orphans: HTMLButtonElement;

  constructor(private readonly actions: FilterActions) {
    for (const [label, filters] of Object.entries(FILTERS)) {
      const group = label ? this.choice.appendChild(element('optgroup', { label })) : this.choice;
      for (const [value, name] of Object.entries(filters)) {
        group.append(element('option', { value, 'data-name': name }, name));
      }
    }
    const title = 'Their sentences are gone or locked. They stay stored, and are not exported.';
    this.orphans = button({ class: 'orphans', title, hidden: '' }, () => this.choose('orphan'));
    this.choice.addEventListener('change', () => this.choose(this.choice.value));
    this.search.addEventListener('input', () => this.choose(this.choice.value));
    this.search.addEventListener('keydown', ({ key, isComposing }) => {
      if (!isComposing && (key === 'Enter' || key === 'ArrowDown')) actions.leave();
    });
    const progress = element('div', { class: 'work' }, this.meter, this.confirmed);
    this.root = element('nav', {}, this.choice, this.search, this.orphans, progress);
  }

  choose(key: string): void {
    this.choice.value = key;
    this.actions.filter(key, this.search.value);
  }

  startSearch(): void {
    this.search.focus();
    this.search.select();
  }

  show(store: RowStore, listed: number): void {
    for (const option of this.choice.options) {
      const count = store.count(option.value);
      setText(option, `${option.dataset.name} (${count.toLocaleString('en')})`);
      option.hidden = count === 0 && !option.selected && option.parentNode !== this.choice;
    }
    for (const group of this.choice.querySelectorAll('optgroup')) {
      group.hidden = !group.querySelector('option:not([hidden])');
    }
    const total = store.count('all') - store.count('locked');
    const done = total - store.count('open');
    const part = `${done.toLocaleString('en')} of ${total.toLocaleString('en')}`;
    setText(this.confirmed, `${part} confirmed`);
    Object.assign(this.meter, { max: Math.max(total, 1), value: done });
    const orphans = store.count('orphan');
    this.orphans.hidden = orphans === 0 || this.choice.value === 'orphan';
    setText(this.orphans, `${counted(orphans, 'edit')} without a sentence`);
    this.root.hidden = store.count('all') + orphans === 0;
    this.nothing.hidden = this.root.hidden || listed > 0;
    setText(this.nothing, this.nothing.hidden ? '' : 'No sentence fits this filter.');
  }
}
