import { ANIMAL_WORDS, COMPUTING_WORDS } from './lists/sense-words';
import { isFormIn } from './words/matching';
import type { Sentence, Word } from './words/word';

/** What the rules know of the sentence that they look at. */
export interface Context extends Sentence {
  isAboutComputers: boolean;
  isAboutAnimals: boolean;
  /** Whether "he" or "she" is there in any form. */
  hasGenderedPronoun: boolean;
}

/** This many computing words, or any code, colour a whole segment and not just their sentences. */
const SEGMENT_TOPIC = 3;

export function readContexts(sentences: readonly Sentence[]): Context[] {
  const all = sentences.flatMap(({ words }) => words);
  const terms = new Set(all.filter(isComputingWord).map(({ normal }) => normal));
  const isTopic = terms.size >= SEGMENT_TOPIC || all.some(isInlineCode);
  return sentences.map(({ words, isCaseless }) => ({
    words,
    isCaseless,
    isAboutComputers: isTopic || words.some(isComputingWord),
    isAboutAnimals: words.some(showsAnimals),
    hasGenderedPronoun: words.some(({ entry }) => entry.pronoun?.gender),
  }));
}

function isComputingWord(word: Word): boolean {
  return isFormIn(COMPUTING_WORDS, word);
}

function isInlineCode({ atom }: Word): boolean {
  return atom !== undefined && /^(?:`|<code)/.test(atom.source);
}

function showsAnimals(word: Word): boolean {
  const { noun } = word.entry;
  return (
    isFormIn(ANIMAL_WORDS, word) || (noun?.category === 'animal' && noun.cautions.length === 0)
  );
}
