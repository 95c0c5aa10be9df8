import type { Title } from '../english/lexicon';
import type { PersonNoun } from '../english/nouns';
import type { Mention } from '../mention';
import { isPossessiveEnding } from './words/phrases';
import type { Phrase, Word } from './words/word';

export type Features = Pick<Mention, 'kind' | 'number'> &
  Partial<Pick<Mention, 'lemma' | 'category' | 'ownGender' | 'title'>>;

/** Words that may name somebody, and what the rules made of them. */
export interface Candidate extends Phrase {
  isAccepted: boolean;
  features: Features;
}

export function nounFeatures({ lemma, number, category, gender }: PersonNoun): Features {
  return { kind: 'noun', lemma, number, category, ...(gender && { ownGender: gender }) };
}

export function unlistedFeatures({ normal }: Word): Features {
  const isPlural = /(?:[^siu]s|men|people|folk)$/.test(normal);
  return { kind: 'unlisted', number: isPlural ? 'plural' : 'singular' };
}

export function titleFeature({ start, end }: Word, { gender }: Title): Mention['title'] {
  return { start, end, ...(gender && { gender }) };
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
