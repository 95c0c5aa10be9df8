import type { ReadResource } from '../../../resources';
import type { NounPair } from '../inflection/noun';
import { readTable } from '../lexicon/table';
import type { Phrase } from './phrases';
import { keyAt, type Sentence } from './sentence';

/** Nouns that tell a sex, or that are adjectives at heart, never name a woman in the masculine. */
const TELLS_SEX =
  /^(?:bărbat|băiat|domn|rege|prinț|împărat|tânăr|bătrân|bolnav|sărac|nebun|prost|străin|mort|orb|surd|mut|mic|drag|vechi|beat|leneș|șomer|student|elev|coleg|vecin)$/;
const ADJECTIVAL = /(?:[aiu]t|os|es|is|us|ins|nic|bil|iv)$/;

/** Which masculine nouns may name a woman: jobs and offices, but not kin or nationalities. */
export function loadServesBoth(read: ReadResource): (pair: NounPair) => boolean {
  const nounsOf = (...tables: string[]) =>
    new Set(
      tables.flatMap((table) =>
        readTable(read, `roles/${table}`).flatMap(([, nouns = '']) => nouns.split(', ')),
      ),
    );
  const occupations = nounsOf('occupations');
  const gendered = nounsOf('family', 'nationalities');
  return ({ status, masculine: { lemma } }) => {
    if (status === 'fixed' || TELLS_SEX.test(lemma)) return false;
    if (occupations.has(lemma) || status === 'disputed') return true;
    return (
      /^(?:partener|prieten|descendent|urmaș)/.test(lemma) ||
      (!gendered.has(lemma) && !ADJECTIVAL.test(lemma))
    );
  };
}

export const TITLE =
  /^(?:d(?:oa|o)mn(?:[ăae]|ei|ul(?:e|ui)?)?|domnișoar[ăa]|femei[ae]|d-?(?:n[aă]|nei|l|lui|le))$/;
const SAYS_WHAT = /^(?:este|e|era|sunt|ești|eram|fost|fi|fie|devenit|ca|drept|de|numită|aleasă)$/;

/** Whether the noun says what somebody is, and does not name them: "este medic", "doamna medic". */
export function saysWhat(sentence: Sentence, { place }: Phrase): boolean {
  const before = keyAt(sentence, place.first - 1);
  return SAYS_WHAT.test(before) || TITLE.test(before);
}

/** Masculines that name a girl or a woman wherever they stand. */
export const EITHER_SEX = /^(?:copi[il]|pui(?:ul(?:ui)?)?$|bebeluș|robot)/;
