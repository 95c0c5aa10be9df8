import { loadedOnce } from '../../../resources';
import type { NounPair } from '../inflection/noun';
import { readTable } from './table';

/** Nouns that tell a sex, or that are adjectives at heart, never name a woman in the masculine. */
const TELLS_SEX =
  /^(?:bărbat|băiat|domn|rege|prinț|împărat|tânăr|bătrân|bolnav|sărac|nebun|prost|străin|mort|orb|surd|mut|mic|drag|vechi|beat|leneș|șomer|student|elev|coleg|vecin)$/;
const ADJECTIVAL = /(?:[aiu]t|os|es|is|us|ins|nic|bil|iv)$/;

/** Which masculine nouns may name a woman: jobs and offices, but not kin or nationalities. */
export const loadServesBoth = loadedOnce((read) => {
  const nounsOf = (...tables: string[]) =>
    new Set(
      tables.flatMap((table) =>
        readTable(read, `roles/${table}`).flatMap(([, nouns = '']) => nouns.split(', ')),
      ),
    );
  const occupations = nounsOf('occupations');
  const gendered = nounsOf('family', 'nationalities');
  return ({ status, masculine: { lemma } }: NounPair) => {
    if (status === 'fixed' || TELLS_SEX.test(lemma)) return false;
    if (occupations.has(lemma) || status === 'disputed') return true;
    return (
      /^(?:partener|prieten|descendent|urmaș)/.test(lemma) ||
      (!gendered.has(lemma) && !ADJECTIVAL.test(lemma))
    );
  };
});
