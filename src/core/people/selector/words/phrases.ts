import { COPULAS, DETERMINERS, OBJECT_PRONOUNS } from '../lists/grammar-words';
import { hasPos, is, isIn } from './matching';
import type { Word } from './word';

/** How far a rule looks along a sentence, which keeps the time linear. */
const REACH = 12;

/** The nearest first. */
export function around(word: Word, direction: 'previous' | 'next', reach = REACH): Word[] {
  const words: Word[] = [];
  for (let at = word[direction]; at && words.length < reach; at = at[direction]) words.push(at);
  return words;
}

export function isPossessiveEnding(word: Word | undefined): boolean {
  return hasPos(word, 'PART') && is(word, "'s", "'");
}

export function isDeterminer(word: Word | undefined): boolean {
  return isIn(DETERMINERS, word) || isPossessiveEnding(word);
}

export function beginsObject(word: Word | undefined): boolean {
  return isIn(DETERMINERS, word) || isIn(OBJECT_PRONOUNS, word) || word?.atom?.role === 'word';
}

/** The first word of the noun phrase that a word heads: its determiner, if it has one. */
export function phraseStart(head: Word): Word {
  let start = head;
  for (const word of around(head, 'previous', 6)) {
    if (isDeterminer(word)) return word;
    if (!modifies(word, head)) break;
    start = word;
  }
  return start;
}

function modifies(word: Word, head: Word): boolean {
  const { previous, next } = word;
  if (hasPos(word, 'ADJ', 'NOUN', 'PROPN', 'NUM') || word.atom?.role === 'word') return true;
  if (word.pos === 'ADV') return next !== head || is(word, 'very', 'only', 'then', 'dear', 'late');
  if (word.pos === 'VERB') {
    // "The retired judge", "a newly hired nurse".
    if (isDeterminer(previous)) return !is(previous, 'her');
    return hasPos(previous, 'ADV', 'ADJ') && isDeterminer(previous?.previous);
  }
  return is(word, ',', 'and') && hasPos(previous, 'ADJ') && hasPos(next, 'ADJ') && next !== head;
}

export function isDetermined(head: Word): boolean {
  return isDeterminer(phraseStart(head));
}

/** The word before the noun phrase, such as the verb or the preposition that governs it. */
export function governor(head: Word): Word | undefined {
  return phraseStart(head).previous;
}

export function mayBeSubject(head: Word): boolean {
  return !hasPos(governor(head), 'ADP', 'VERB', 'AUX');
}

/** The verb that a subject would have, past adverbs and auxiliaries other than "be". */
export function verbAfter(last: Word): Word | undefined {
  return around(last, 'next', 4).find((word) => !hasPos(word, 'ADV', 'AUX') || isIn(COPULAS, word));
}
