import { counted } from '../core/text/counted';
import type { PreviewState } from '../protocol/preview';
import { button, element, setText } from './dom';
import { describeDevice } from './labels';
import type { Send } from './messages';

interface ToolbarActions {
  send: Send;
  nextFlagged(): void;
  toggleLink(): void;
}

/** Progress and the buttons. Its elements stay in place, so that they keep the focus. */
export class Toolbar {
  readonly root: HTMLElement;
  private readonly status = element('span', { class: 'status' }, 'Starting…');
  /** Speaks when the phase changes, not for each sentence. */
  private readonly announcement = element('span', { class: 'unseen', role: 'status' });
  private readonly progress = element('progress', { 'aria-label': 'Sentences translated' });
  private readonly modelName = element('span');
  private readonly deviceName = element('span');
  private readonly device: HTMLButtonElement;
  private readonly flagged: HTMLButtonElement;
  private readonly link: HTMLButtonElement;
  private readonly stopOrResume: HTMLButtonElement;
  private phase?: PreviewState['phase'];

  constructor({ send, nextFlagged, toggleLink }: ToolbarActions) {
    this.device = button(
      { class: 'device', hidden: '' },
      () => send({ type: 'showDevice' }),
      this.modelName,
      this.deviceName,
    );
    this.flagged = button(
      { class: 'flags', title: 'Go to the next one (N)', hidden: '' },
      nextFlagged,
    );
    this.link = button({ title: 'Scroll together with the editor' }, toggleLink, 'Sync');
    this.stopOrResume = button({ hidden: '' }, () =>
      send({ type: this.phase === 'cancelled' ? 'resume' : 'cancel' }),
    );
    this.root = element(
      'header',
      {},
      element('div', { class: 'summary' }, this.status, this.device, this.announcement),
      element(
        'div',
        { class: 'actions', role: 'group', 'aria-label': 'Translation' },
        this.flagged,
        this.stopOrResume,
        this.link,
        button({ class: 'primary' }, () => send({ type: 'export' }), 'Export'),
      ),
      this.progress,
    );
  }

  showLinked(linked: boolean): void {
    this.link.ariaPressed = String(linked);
  }

  showFlagged(count: number): void {
    this.flagged.hidden = count === 0;
    setText(this.flagged, `${count.toLocaleString('en')} flagged`);
  }

  show(state: PreviewState): void {
    const { phase, done, total, device, model } = state;
    const working = phase === 'loading' || phase === 'translating';
    setText(this.status, describeProgress(state));
    if (phase !== this.phase) setText(this.announcement, describeProgress(state));
    this.phase = phase;
    this.device.hidden = !device;
    this.device.title = device?.reason ?? '';
    setText(this.modelName, device ? model : '');
    setText(this.deviceName, device ? ` · ${describeDevice(device)}` : '');
    this.stopOrResume.hidden = !working && phase !== 'cancelled';
    setText(this.stopOrResume, working ? 'Cancel' : 'Resume');
    this.progress.hidden = this.stopOrResume.hidden;
    this.progress.max = Math.max(total, 1);
    this.progress.value = done;
  }
}

function describeProgress({ phase, model, done, total }: PreviewState): string {
  const part = `${done.toLocaleString('en')} of ${total.toLocaleString('en')}`;
  switch (phase) {
    case 'needs-model':
      return 'No model yet';
    case 'loading':
      return `Loading ${model}…`;
    case 'translating':
      return `Translating ${part}`;
    case 'cancelled':
      return `Cancelled at ${part}`;
    case 'failed':
      return `Stopped at ${part}`;
    case 'done':
      return total === 0 ? 'Nothing to translate' : `${counted(total, 'sentence')} translated`;
  }
}
