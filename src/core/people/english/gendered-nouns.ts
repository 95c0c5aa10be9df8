import { GENDERS, type Gender, type GrammaticalNumber } from '../../gender';
import type { ReadResource } from '../../resources';
import type { PersonCategory } from '../mention';
import type { PluralsOf } from './plurals';
import { readTable } from './table';

/** One form of a row such as father, mother, parent. All its words are in the form's number. */
export interface GenderedNoun {
  word: string;
  lemma: string;
  number: GrammaticalNumber;
  category: PersonCategory;
  /** The column that the form stands in. */
  side: Gender;
  /** False for "actor" and "chairman", which are used for women too. */
  isEvidence: boolean;
  masculine?: string;
  feminine?: string;
  /** One word that shows no gender. */
  neutral: string;
}

export function loadGenderedNouns(read: ReadResource, pluralsOf: PluralsOf): GenderedNoun[] {
  return readTable(read, 'gendered-nouns').flatMap(([male = '', female = '', neutral = '', kind]) =>
    (['singular', 'plural'] as const).flatMap((number) => {
      const cells = { masculine: male, feminine: female };
      const lemmaOf = (cell: string) => cell.replace('~', '');
      const inflect = (lemma: string) => (number === 'plural' ? pluralsOf(lemma)[0] : lemma);
      const sides = GENDERS.filter((side) => cells[side] !== '-');
      const forms = Object.fromEntries(sides.map((side) => [side, inflect(lemmaOf(cells[side]))]));
      return sides.map((side) => ({
        word: inflect(lemmaOf(cells[side])),
        lemma: lemmaOf(cells[side]),
        number,
        category: kind as PersonCategory,
        side,
        isEvidence: !cells[side].startsWith('~'),
        ...forms,
        neutral: inflect(neutral),
      }));
    }),
  );
}
