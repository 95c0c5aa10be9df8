import { COPULAS, DETERMINERS, OBJECT_PRONOUNS } from './grammar-words';
import { isIn } from './word-set';
import type { Word } from './words';

/** Neighbouring words of one sentence, both ends included. */
export interface Phrase {
  first: Word;
  last: Word;
}

/** How far a rule looks along a sentence, which keeps the time linear. */
const REACH = 12;

export function around(word: Word, direction: 'previous' | 'next', reach = REACH): Word[] {
  const words: Word[] = [];
  for (let at = word[direction]; at && words.length < reach; at = at[direction]) words.push(at);
  return words;
}

export function hasPos(word: Word | undefined, ...tags: string[]): boolean {
  return word !== undefined && tags.includes(word.pos);
}

export function isPossessiveEnding(word: Word | undefined): boolean {
  return word?.pos === 'PART' && word.normal.startsWith("'");
}

export function isDeterminer(word: Word | undefined): boolean {
  return isIn(DETERMINERS, word) || isPossessiveEnding(word);
}

export function beginsObject(word: Word | undefined): boolean {
  return isIn(DETERMINERS, word) || isIn(OBJECT_PRONOUNS, word) || word?.atom === 'word';
}

/** The first word of the noun phrase that a word heads: its determiner, if it has one. */
export function phraseStart(head: Word): Word {
  let start = head;
  for (const word of around(head, 'previous', 6)) {
    if (isDeterminer(word)) return word;
    if (!isModifier(word, start, head)) break;
    start = word;
  }
  return start;
}

function isModifier(word: Word, following: Word, head: Word): boolean {
  if (hasPos(word, 'ADJ', 'NOUN', 'PROPN', 'NUM') || word.atom === 'word') return true;
  if (word.pos === 'ADV')
    return (
      following !== head ||
      (isDeterminer(word.previous) && /^(?:very|only|then|dear|late)$/.test(word.normal))
    );
  // "The retired judge", whatever the tagger says of "retired".
  if (word.pos === 'VERB') {
    return (
      (isDeterminer(word.previous) && word.previous?.normal !== 'her') ||
      (hasPos(word.previous, 'ADV', 'ADJ') && isDeterminer(word.previous?.previous))
    );
  }
  return (
    /^(?:,|and)$/.test(word.normal) &&
    following.pos === 'ADJ' &&
    following !== head &&
    hasPos(word.previous, 'ADJ')
  );
}

export function isDetermined(head: Word): boolean {
  return isDeterminer(phraseStart(head));
}

/** The word before the noun phrase, such as the verb or the preposition that governs it. */
export function governor(head: Word): Word | undefined {
  return phraseStart(head).previous;
}

/** The verb that a subject would have, past adverbs and auxiliaries other than "be". */
export function verbAfter(last: Word): Word | undefined {
  return around(last, 'next', 4).find((word) => !hasPos(word, 'ADV', 'AUX') || isIn(COPULAS, word));
}
