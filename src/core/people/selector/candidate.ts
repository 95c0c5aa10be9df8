import type { EnglishLexicon } from '../english/lexicon';
import type { PersonNoun } from '../english/nouns';
import type { Mention } from '../mention';
import { isPossessiveEnding, type Phrase } from './phrases';

/** Words that may name somebody, and what the rules made of them. */
export interface Candidate extends Phrase {
  isAccepted: boolean;
  features: Pick<Mention, 'kind' | 'number'> &
    Partial<Pick<Mention, 'lemma' | 'category' | 'ownGender' | 'title'>>;
}

/** What the rules know of the sentence that they look at. */
export interface Context {
  lexicon: EnglishLexicon;
  isCaseless: boolean;
  isAboutComputers: boolean;
  isAboutAnimals: boolean;
  /** Whether "he" or "she" is there in any form. */
  hasGenderedPronoun: boolean;
}

export function nounFeatures({
  lemma,
  number,
  category,
  gender,
}: PersonNoun): Candidate['features'] {
  return { kind: 'noun', lemma, number, category, ...(gender && { ownGender: gender }) };
}

export function toMention({ first, last, features }: Candidate, segmentText: string): Mention {
  const text = segmentText.slice(first.start, last.end);
  return {
    start: first.start,
    end: last.end,
    text,
    lemma: text,
    ...features,
    possessive: isPossessiveEnding(last.next),
    firstToken: first.index,
    lastToken: last.index,
  };
}
