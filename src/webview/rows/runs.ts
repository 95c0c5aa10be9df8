import type { Run } from '../../protocol/preview';
import { element } from '../dom';
import type { Chip } from '../editing/cells';
import { GLYPHS } from '../labels';
import type { ShownPerson } from '../messages';

const STYLE_SIGNS = new Map([
  ['strong', 'B'],
  ['emphasis', 'I'],
  ['strike', 'S'],
  ['link', '↗'],
]);

/** Draws a sentence. Neighbouring runs of one person share one highlight and one letter. */
export function drawRuns(runs: readonly Run[], people: readonly ShownPerson[] = []): HTMLElement {
  const sentence = element('p', { class: 'sentence' });
  let parent: HTMLElement = sentence;
  runs.forEach((run, index) => {
    const { text, styles = [], person, code, emphasis, hint } = run;
    if (person !== runs[index - 1]?.person) {
      const shown = person === undefined ? undefined : people[person];
      parent = shown ? sentence.appendChild(highlight(shown, person)) : sentence;
    }
    const looks = [...styles, ...(emphasis ? [`is-${emphasis}`] : [])].join(' ');
    if (code) parent.append(drawChip({ text, code, hint }));
    else parent.append(looks ? element('span', { class: looks, title: hint }, text) : text);
  });
  return sentence;
}

export function drawChip(chip: Chip): HTMLElement {
  const { kind, number, label, isBreak } = chip.code;
  const text = isBreak ? '' : chip.text.trim();
  const sign = isBreak ? '↵' : (kind !== 'atom' && STYLE_SIGNS.get(label)) || String(number);
  const names = { atom: isBreak ? 'line break' : 'tag', open: 'start of', close: 'end of' };
  return element(
    'span',
    {
      class: `chip ${isBreak ? 'break' : kind}`,
      contenteditable: false,
      draggable: true,
      title: chip.hint,
      'data-chip': JSON.stringify(chip),
      'data-sign': text ? undefined : sign,
      'data-name': text ? undefined : `${names[kind]} ${isBreak ? '' : sign}`,
    },
    text,
  );
}

export function chipOf(node: EventTarget | null): Chip | undefined {
  const data = node instanceof HTMLElement ? node.dataset.chip : undefined;
  return data === undefined ? undefined : (JSON.parse(data) as Chip);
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
