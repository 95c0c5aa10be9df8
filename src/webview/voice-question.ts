import { GENDERS } from '../core/gender';
import { counted } from '../core/text/counted';
import { PARTY_NAMES, type Party } from '../core/voices/voices';
import type { PreviewState } from '../protocol/preview';
import { button, element } from './dom';
import type { Send } from './messages';

const MOST_NAMES = 3;

/** The line above the sentences that asks, once for the document, who speaks and who listens. */
export class VoiceQuestion {
  readonly root = element('section', { class: 'voices', hidden: '', 'aria-live': 'polite' });
  private drawn = '';

  constructor(private readonly send: Send) {}

  show({ unset = [], unsetSpeakers = [] }: PreviewState): void {
    const wanted = JSON.stringify([unset, unsetSpeakers]);
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    this.root.replaceChildren(
      ...unset.map((party) => this.question(party, party === 'speaker' ? unsetSpeakers : [])),
    );
    this.root.hidden = unset.length === 0;
  }

  private question(party: Party, names: readonly string[]): HTMLElement {
    const others = names.length - MOST_NAMES;
    const shown = [
      ...names.slice(0, MOST_NAMES),
      ...(others > 0 ? [counted(others, 'other')] : []),
    ];
    const whose = shown.length > 0 ? `, for ${new Intl.ListFormat('en-GB').format(shown)}` : '';
    const label = `Gender of ${PARTY_NAMES[party]}${whose}`;
    const choices = GENDERS.map((gender) =>
      button({}, () => this.send({ type: 'setVoice', party, gender }), gender),
    );
    return element('div', { role: 'group', 'aria-label': label }, `${label}:`, ...choices);
  }
}
