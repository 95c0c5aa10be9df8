import type { Gender, GrammaticalNumber } from '../../../../gender';
import { describerAt, endsPhrase } from '../describers';
import { formsOf, keyAt, pairsOf, type Sentence } from '../sentence';

/** A word that says which one somebody is: "a fost primul", "este cea care…". */
export interface StandIn {
  at: number;
  forms: Record<Gender, string>;
  number: GrammaticalNumber;
}

const STAND_INS = {
  singular: pairsOf(`cel/cea primul/prima ultimul/ultima singurul/singura unul/una acela/aceea
    următorul/următoarea același/aceeași însuși/însăși`),
  plural: pairsOf(`cei/cele primii/primele ultimii/ultimele singurii/singurele toți/toate
    amândoi/amândouă următorii/următoarele înșiși/înseși`),
};

export function standInAt(sentence: Sentence, at: number): StandIn | undefined {
  const key = keyAt(sentence, at);
  const number = formsOf(key, STAND_INS.singular) ? 'singular' : 'plural';
  const forms = formsOf(key, STAND_INS[number]);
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
