import type { Atom } from '../../text/rich-text';
import { ANIMAL_WORDS, COMPUTING_HINTS, COMPUTING_WORDS } from './lists/sense-words';
import { is, isFormIn } from './words/matching';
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
const FEWEST_HINTS = 3;
const HINT_DENSITY = 0.1;

export function readContexts(sentences: readonly Sentence[]): Context[] {
  const all = sentences.flatMap(({ words }) => words);
  const terms = new Set(all.filter(isComputingWord).map(({ normal }) => normal));
  const isTopic =
    terms.size >= SEGMENT_TOPIC || all.some(({ atom }) => isInlineCode(atom)) || readsAsManual(all);
  return sentences.map(({ words, isCaseless }) => ({
    words,
    isCaseless,
    isAboutComputers: isTopic || words.some(isComputingWord),
    isAboutAnimals: words.some(showsAnimals),
    hasGenderedPronoun: words.some(({ entry }) => entry.pronoun?.gender),
  }));
}

/** A manual tells no story, and has no "he", "she" or "I". */
function readsAsManual(words: readonly Word[]): boolean {
  const hints = words.filter((word) => isFormIn(COMPUTING_HINTS, word) || isComputingWord(word));
  const isPersonal = ({ entry }: Word) => entry.pronoun?.number === 'singular';
  const density = hints.length / words.length;
  const kinds = new Set(hints.map(({ entry }) => entry.key.slice(0, 4))).size;
  return (
    kinds >= FEWEST_HINTS &&
    density >= HINT_DENSITY &&
    !words.some(isPersonal) &&
    !words.some(tellsOfPast)
  );
}

function tellsOfPast(word: Word): boolean {
  return is(word, 'was', 'were', 'had', 'said');
}

function isComputingWord(word: Word): boolean {
  return isFormIn(COMPUTING_WORDS, word);
}

export function isInlineCode(atom: Atom | undefined): boolean {
  return atom !== undefined && /^(?:`|<code)/.test(atom.source);
}

function showsAnimals(word: Word): boolean {
  const { noun } = word.entry;
  return (
    isFormIn(ANIMAL_WORDS, word) || (noun?.category === 'animal' && noun.cautions.length === 0)
  );
}
