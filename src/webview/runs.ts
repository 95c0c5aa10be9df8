import type { Run } from '../protocol/preview';
import { element } from './dom';
import { GLYPHS } from './labels';
import type { ShownPerson } from './messages';

/** Draws a sentence. Neighbouring runs of one person share one highlight and one letter. */
export function drawRuns(runs: readonly Run[], people: readonly ShownPerson[]): HTMLElement {
  const sentence = element('p', { class: 'sentence' });
  let parent: HTMLElement = sentence;
  runs.forEach(({ text, styles, person }, index) => {
    if (person !== runs[index - 1]?.person) {
      const shown = person === undefined ? undefined : people[person];
      parent = shown ? sentence.appendChild(highlight(shown, person)) : sentence;
    }
    parent.append(styles?.length ? element('span', { class: styles.join(' ') }, text) : text);
  });
  return sentence;
}

function highlight({ gender, undecided }: ShownPerson, index: number | undefined): HTMLElement {
  const likely = undecided && gender !== 'ambiguous';
  const generic = !undecided && gender === 'ambiguous';
  const meaning = gender === 'both' ? 'both forms' : gender;
  return element('mark', {
    class: `person ${undecided ? 'undecided' : generic ? 'generic' : gender}`,
    'data-person': index,
    'data-glyph': generic ? undefined : GLYPHS[gender] + (likely ? '?' : ''),
    title: generic ? 'nothing to decide' : likely ? `probably ${meaning}` : meaning,
  });
}
