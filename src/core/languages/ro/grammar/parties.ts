import type { Gender, GrammaticalNumber } from '../../../gender';
import type { Party } from '../../../voices/voices';
import type { Expectations } from './expectations';
import { linkingVerbAt, predicateOf, type Predicate, type VerbPerson } from './predicates';
import type { Sentence } from './sentence';

/** What a sentence says of the one who speaks or the one spoken to. */
export interface PartyPredicate extends Predicate {
  party: Party;
  gender: Gender;
  number: GrammaticalNumber;
}

/** A verb may serve several parties ("am fost", "sunteți"); the adjective's number tells which. */
const SUBJECTS: [Party, VerbPerson, GrammaticalNumber][] = [
  ['speaker', 'I', 'singular'],
  ['we', 'we', 'plural'],
  ['addressee', 'you', 'singular'],
  ['addressee', 'you all', 'singular'],
  ['addressees', 'you all', 'plural'],
];

export function partyPredicates(
  sentence: Sentence,
  { parties = {} }: Expectations,
): PartyPredicate[] {
  return SUBJECTS.flatMap(([party, person, number]) => {
    const gender = parties[party];
    if (!gender) return [];
    const found: PartyPredicate[] = [];
    for (let at = 0; at < sentence.tokens.length; at++) {
      const verb = sentence.tokens[at]?.isQuoted ? undefined : linkingVerbAt(sentence, at, person);
      if (!verb) continue;
      found.push({ ...predicateOf(sentence, verb, number), party, gender, number });
      at = verb.next - 1;
    }
    return found;
  });
}

/** Nothing for a third person. */
export function partyOf(person: VerbPerson, number: GrammaticalNumber): Party | undefined {
  return SUBJECTS.find((each) => each[1] === person && each[2] === number)?.[0];
}
