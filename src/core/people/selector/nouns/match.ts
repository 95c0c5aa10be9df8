import type { EnglishLexicon } from '../../english/lexicon';
import type { PersonNoun } from '../../english/nouns';
import { createTypoFinder } from '../../english/typos';
import { FUNCTION_WORDS } from '../lists/grammar-words';
import { isIn } from '../words/matching';
import { around } from '../words/phrases';
import type { Phrase, Word } from '../words/word';
import { coinedNoun, hyphenatedNoun } from './compounds';

export interface NounMatch extends Phrase {
  noun: PersonNoun;
  /** Whether the lemma can be a verb too. */
  isAlsoVerb: boolean;
  /** Whether the word was taken for a typo. */
  isMended: boolean;
}

/** The longest listed noun that begins at a word and runs over free words only. */
export type NounMatcher = (first: Word, isFree: (word: Word) => boolean) => NounMatch | undefined;

const LONGEST_ROLE = 4;

export function createNounMatcher(lexicon: EnglishLexicon): NounMatcher {
  const beginnings = new Set(
    lexicon.nouns.flatMap(({ word }) => /^[^ -]+(?=[ -])/.exec(word) ?? []),
  );
  const findTypo = createTypoFinder(lexicon.nouns);
  return (first, isFree) => {
    if (isIn(FUNCTION_WORDS, first) || !/^[\p{L}\d]/u.test(first.text)) return undefined;
    const found = (noun: PersonNoun | undefined, last = first, isMended = false) =>
      noun && { first, last, noun, isMended, isAlsoVerb: lexicon.vocabulary().isVerb(noun.lemma) };

    if (beginnings.has(first.entry.key.replace(/ .*/, ''))) {
      const words = [first, ...around(first, 'next', LONGEST_ROLE - 1)];
      for (; words.length > 1; words.pop()) {
        const noun = lexicon.noun(words.map(({ entry }) => entry.key).join(' '));
        if (noun && words.every(isFree)) return found(noun, words.at(-1));
      }
    }
    const noun = first.entry.noun ?? hyphenatedNoun(first, lexicon);
    if (noun || !mayBeTypo(first, lexicon)) return found(noun ?? coinedNoun(first, lexicon));
    return found(findTypo(first.entry.key), first, true) ?? found(coinedNoun(first, lexicon));
  };
}

function mayBeTypo({ entry, capital }: Word, lexicon: EnglishLexicon): boolean {
  const isName = capital === 'chosen' || entry.firstName || entry.isSurname || entry.isThingName;
  const { isLookalike, isVerb } = lexicon.vocabulary();
  if (isName || entry.isOrdinary || isLookalike(entry.key)) return false;
  // Jargon makes -er words freely from verbs. "Docter" is a typo all the same.
  const stem = /^(.{3,})ers?$/.exec(entry.key)?.[1];
  if (stem === undefined || lexicon.noun(`${stem}or`)) return true;
  return !isVerb(stem) && !isVerb(`${stem}e`);
}
