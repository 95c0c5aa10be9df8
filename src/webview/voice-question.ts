import { GENDERS } from '../core/gender';
import { PARTY_NAMES, type Party } from '../core/voices/voices';
import { button, element } from './dom';
import type { Send } from './messages';

/** The line above the sentences that asks, once for the document, who speaks and who listens. */
export class VoiceQuestion {
  readonly root = element('section', { class: 'voices', hidden: '', 'aria-live': 'polite' });
  private drawn = '';

  constructor(private readonly send: Send) {}

  show(parties: readonly Party[]): void {
    if (parties.join() === this.drawn) return;
    this.drawn = parties.join();
    this.root.replaceChildren(...parties.map((party) => this.question(party)));
    this.root.hidden = parties.length === 0;
  }

  private question(party: Party): HTMLElement {
    const label = `Gender of ${PARTY_NAMES[party]}`;
    const choices = GENDERS.map((gender) =>
      button({}, () => this.send({ type: 'setVoice', party, gender }), gender),
    );
    return element('div', { role: 'group', 'aria-label': label }, `${label}:`, ...choices);
  }
}
