import type { ReadResource } from '../../../resources';
import type { NounPair } from '../inflection/noun';
import { createNoun, createTitledNoun, isTitle } from '../inflection/noun-phrase';
import { readTable } from './table';

export type DisputedFeminine = 'title' | 'suffix';

/** Every Romanian noun that ships, in the order of the files. */
export function loadNouns(read: ReadResource, disputedFeminine: DisputedFeminine): NounPair[] {
  return [
    ...readTable(read, 'noun-pairs').map((row) => parsePair(row, disputedFeminine)),
    ...readTable(read, 'fixed-nouns').map(parseFixedNoun),
  ];
}

function parsePair(row: string[], disputedFeminine: DisputedFeminine): NounPair {
  const [singular = '', plural = '', feminineSingular, femininePlural = '', title = ''] = row;
  const masculine = createNoun(singular, plural, 'masculine');
  const suffixed = feminineSingular
    ? createNoun(feminineSingular, femininePlural, 'feminine')
    : undefined;
  if (!isTitle(title)) {
    if (title || !suffixed) throw new Error(`noun-pairs.tsv: "${singular}" needs a feminine.`);
    return { status: 'standard', masculine, feminine: suffixed };
  }
  const titled = createTitledNoun(title, masculine);
  return suffixed && disputedFeminine === 'suffix'
    ? { status: 'disputed', masculine, feminine: suffixed, otherFeminine: titled }
    : { status: 'disputed', masculine, feminine: titled, otherFeminine: suffixed };
}

function parseFixedNoun([singular = '', plural = '', gender]: string[]): NounPair {
  if (gender !== 'masculine' && gender !== 'feminine' && gender !== 'neuter') {
    throw new Error(`fixed-nouns.tsv: "${singular}" needs a gender.`);
  }
  const noun = createNoun(singular, plural, gender);
  return { status: 'fixed', masculine: noun, feminine: noun };
}
