import type { PreviewState } from '../protocol/preview';
import { button, element } from './dom';
import type { ModelOffer, Send } from './messages';

/** The card above the sentences that asks for a model, or says why translation stopped. */
export class Notice {
  readonly root = element('section', { class: 'notice', hidden: '', 'aria-live': 'polite' });
  private state?: PreviewState;
  private offers: ModelOffer[] = [];
  private drawn = '';

  constructor(private readonly send: Send) {}

  showState(state: PreviewState): void {
    this.state = state;
    this.draw();
  }

  showOffers(offers: ModelOffer[]): void {
    this.offers = offers;
    this.draw();
  }

  private draw(): void {
    const { phase, model, problem } = this.state ?? {};
    const wanted = JSON.stringify([phase, model, problem, this.offers]);
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    const content =
      phase === 'needs-model' ? this.consent() : phase === 'failed' ? this.failure() : [];
    this.root.replaceChildren(...content);
    this.root.hidden = content.length === 0;
    this.root.classList.toggle('failure', phase === 'failed');
  }

  private consent(): HTMLElement[] {
    return [
      element(
        'h2',
        {},
        `Choose a translation model for ${this.state?.language?.name ?? 'this file'}`,
      ),
      element(
        'p',
        { class: 'hint' },
        'It is downloaded once from Hugging Face and runs on this machine. Your text is sent nowhere.',
      ),
      ...this.offers.map((offer) => this.offer(offer)),
      button({}, () => this.send({ type: 'manageModels' }), 'Other models, or a chat server…'),
    ];
  }

  private offer({ name, description, size, installed, installing }: ModelOffer): HTMLElement {
    const action = installed ? 'Use' : `Download ${size}`;
    const use = button(
      {
        class: name === this.state?.model ? 'primary' : undefined,
        'aria-label': `${action}: ${name}`,
      },
      () => this.send({ type: 'useModel', name }),
      action,
    );
    const fromFolder = button(
      { 'aria-label': `Import ${name} from a folder` },
      () => this.send({ type: 'importModel', name }),
      'Import…',
    );
    return element(
      'div',
      { class: 'offer' },
      element('div', {}, element('b', {}, name), element('p', { class: 'hint' }, description)),
      installing
        ? element('p', {}, 'Installing…')
        : element('div', { class: 'actions' }, !installed && fromFolder, use),
    );
  }

  private failure(): HTMLElement[] {
    return [
      element('h2', {}, 'The translation stopped'),
      element('p', { role: 'alert' }, this.state?.problem),
      element(
        'div',
        { class: 'actions' },
        button({ class: 'primary' }, () => this.send({ type: 'resume' }), 'Try again'),
        button({}, () => this.send({ type: 'manageModels' }), 'Manage models'),
      ),
    ];
  }
}
