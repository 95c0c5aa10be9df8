import type { Gender, GrammaticalNumber } from '../../../../gender';
import { formsOf, pairsOf } from '../../inflection/agreeing-words';
import { describerAt, endsPhrase } from '../describers';
import { keyAt, type Sentence } from '../sentence';

/** A word that says which one somebody is: "a fost primul", "este cea care…". */
export interface Selector {
  at: number;
  forms: Record<Gender, string>;
  number: GrammaticalNumber;
}

const SELECTORS = {
  singular: pairsOf(`cel/cea primul/prima ultimul/ultima singurul/singura unul/una acela/aceea
    următorul/următoarea același/aceeași însuși/însăși`),
  plural: pairsOf(`cei/cele primii/primele ultimii/ultimele singurii/singurele toți/toate
    amândoi/amândouă următorii/următoarele înșiși/înseși`),
};

export function selectorAt(sentence: Sentence, at: number): Selector | undefined {
  const key = keyAt(sentence, at);
  const number = formsOf(key, SELECTORS.singular) ? 'singular' : 'plural';
  const forms = formsOf(key, SELECTORS[number]);
  if (!forms) return undefined;
  const following = keyAt(sentence, at + 1);
  if (/^(?:puțin|mult|meu|mea)$/.test(keyAt(sentence, following === 'mai' ? at + 2 : at + 1)))
    return undefined;
  // Before a noun, the words are that noun's: "cel mai bun film", "prima zi".
  const describer = describerAt(sentence, at + 1);
  const next = describer ? describer.at + 1 : at + 1;
  const standsAlone = endsPhrase(sentence, next) && keyAt(sentence, next) !== 'mai';
  const isNoun = /^(?:dată|oară)$/.test(following);
  return standsAlone && !isNoun ? { at, forms, number } : undefined;
}
