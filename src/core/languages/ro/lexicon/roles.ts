import type { Gender } from '../../../gender';
import type { ReadResource } from '../../../resources';
import { sideOf, type NounPair } from '../inflection/noun';
import { readTable } from './table';

/** One translation of an English role. */
export interface Sense extends NounPair {
  /** The form for a person whose gender is unknown, or that the English word itself names. */
  defaultGender: Gender;
}

export interface Role {
  english: string;
  /** The first is the default; the others are synonyms and other meanings. */
  senses: readonly [Sense, ...Sense[]];
}

const ROLE_TABLES = ['social', 'family', 'occupations', 'nationalities', 'animals'];

export function loadRoles(read: ReadResource, pairs: readonly NounPair[]): Role[] {
  const senses = sensesByLemma(pairs);
  return ROLE_TABLES.flatMap((table) =>
    readTable(read, `roles/${table}`).flatMap(([words = '', lemmas = '']) => {
      const [first, ...others] = lemmas.split(', ').map((lemma) => {
        const sense = senses.get(lemma);
        if (!sense) throw new Error(`roles/${table}.tsv: "${lemma}" is in no list of nouns.`);
        return sense;
      });
      if (!first) return [];
      return words.split(', ').map((english): Role => ({ english, senses: [first, ...others] }));
    }),
  );
}

/** A role names its nouns by their default form. Where two pairs share one, the first has it. */
function sensesByLemma(pairs: readonly NounPair[]): Map<string, Sense> {
  const senses = new Map<string, Sense>();
  for (const pair of pairs) {
    for (const noun of [pair.masculine, pair.feminine]) {
      const standsForPair = noun === pair.masculine || pair.status === 'standard';
      if (!standsForPair || senses.has(noun.lemma)) continue;
      senses.set(noun.lemma, { ...pair, defaultGender: sideOf(noun) });
    }
  }
  return senses;
}
