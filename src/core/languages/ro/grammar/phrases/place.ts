import type { GrammaticalNumber } from '../../../../gender';
import { keyAt, type Sentence } from '../sentence';
import { CLAUSE_OPENERS } from '../words';
import type { Head } from './heads';

/** Where a phrase stands in its clause. */
export interface Place {
  /** The phrase's first token. */
  first: number;
  opensClause: boolean;
}

const OPENING_MARK = /^[.,;:!?…„“«"(—–-]?$/;

export function placeOf(sentence: Sentence, first: number, number: GrammaticalNumber): Place {
  const before = keyAt(sentence, first - 1);
  // After "și", a plural may be the end of a list. A singular shows that it is not by its verb.
  const isAfterAnd = before === 'și' && (number === 'singular' || first === 1);
  return {
    first,
    opensClause: OPENING_MARK.test(before) || CLAUSE_OPENERS.has(before) || isAfterAnd,
  };
}

/** The noun has no article, and no word of its own before it. */
export function isBare({ head, place }: { head: Head; place: Place }): boolean {
  return !head.definite && place.first === head.first;
}
