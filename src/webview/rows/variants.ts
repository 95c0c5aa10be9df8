import { GENDERS, type GenderChoice } from '../../core/gender';
import { button, element } from '../dom';
import type { ShownRow, VariantsAnswer } from '../messages';
import { drawTarget, type RowContext } from './context';

const CHOICE_NAMES: Record<GenderChoice, string> = {
  feminine: 'Feminine',
  masculine: 'Masculine',
  both: 'Both forms',
};

export function drawVariants(
  row: ShownRow,
  question: VariantsAnswer,
  context: RowContext,
): HTMLElement {
  const { person, variants: sentences, problem } = question;
  const option = (choice: GenderChoice, body: HTMLElement): HTMLElement => {
    const name = CHOICE_NAMES[choice];
    const key = name.charAt(0);
    return button(
      { class: `variant ${choice}`, 'data-control': choice, 'aria-keyshortcuts': key },
      () => context.choose(person, choice),
      element('kbd', { 'aria-hidden': true }, key),
      element('span', { class: 'name' }, name),
      body,
    );
  };
  const options = GENDERS.map((gender) => {
    const people = row.people.map((each, index) =>
      index === person ? { ...each, gender, undecided: false } : each,
    );
    const waiting = element('p', { class: 'hint' }, problem || row.isInFile ? '' : 'Translating…');
    return option(gender, sentences ? drawTarget(sentences[gender], people, context) : waiting);
  });
  return element(
    'div',
    {
      class: 'variants',
      role: 'gridcell',
      'aria-label': `Variants for ${row.people[person]?.text}`,
    },
    ...options,
    option('both', element('p', { class: 'hint' }, 'The masculine and the feminine, side by side')),
    problem && element('p', { class: 'problem', role: 'alert' }, problem),
  );
}
