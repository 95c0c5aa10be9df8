import {
  FUNCTION_WORDS,
  IRREGULAR_PASTS,
  NEVER_AFTER_POSSESSIVE,
  NEVER_POSSESSORS,
} from '../lists/grammar-words';
import { hasPos, is, isIn, matches } from './matching';
import { tagWords } from './tagger';
import type { Word } from './word';

/** Tags the words of one sentence, and mends the slips that would hide a person. */
export function assignPartsOfSpeech(words: readonly Word[]): void {
  const tags = tagWords(words.map(spellingForTagger));
  words.forEach((word, at) => (word.pos = word.atom ? 'X' : (tags[at] ?? 'X')));
  let isQuoteOpen = false;
  for (const word of words) {
    if (is(word, "'s")) word.pos = standsForVerb(word) ? 'AUX' : 'PART';
    else if (is(word, "'")) {
      const endsWord = word.previous?.end === word.start;
      word.pos = endsWord && !isQuoteOpen && matches(word.previous, /s$/) ? 'PART' : 'PUNCT';
      isQuoteOpen = !endsWord;
    } else if (isPastTenseAfterSubject(word)) word.pos = 'VERB';
  }
}

/** The tagger takes nearly any capitalised word for a name, so needless capitals are hidden. */
function spellingForTagger(word: Word): string {
  if (word.atom?.role === 'word') return 'It';
  if (is(word, "'s") && standsForVerb(word)) return 'is';
  if (is(word, 'i')) return 'I';
  if (is(word, '“', '”')) return '"';
  if (!word.capital) return word.normal;
  const isShouted = word.text.length > 1 && word.text === word.text.toUpperCase();
  const isPlain = isIn(FUNCTION_WORDS, word) || word.entry.isOrdinary;
  return isPlain && (word.capital === 'forced' || isShouted) ? word.normal : word.text;
}

/** Whether 's is "is" or "has". */
function standsForVerb({ previous, next }: Word): boolean {
  return isIn(NEVER_POSSESSORS, previous) || isIn(NEVER_AFTER_POSSESSIVE, next);
}

/** "The cleaner left", "the director shot it". */
function isPastTenseAfterSubject(word: Word): boolean {
  const { previous, next } = word;
  if (!previous || !hasPos(word, 'NOUN', 'ADJ') || word.capital === 'chosen') return false;
  const isPast = isIn(IRREGULAR_PASTS, word) || matches(word, /[^e]ed$/);
  const mayBePerson = previous.entry.noun !== undefined || !previous.entry.isOrdinary;
  return (
    isPast &&
    mayBePerson &&
    hasPos(previous, 'NOUN', 'PROPN', 'ADJ') &&
    !hasPos(next, 'AUX', 'VERB')
  );
}
