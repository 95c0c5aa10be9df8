import { hasPos, matches } from '../words/matching';
import { isPossessiveEnding, verbAfter } from '../words/phrases';
import type { Phrase, Word } from '../words/word';

export function isInitial({ text }: Word): boolean {
  return /^(?:\p{Lu}\.){1,3}$/u.test(text) && !/^U\.[SKN]\./.test(text);
}

/** "Ana-Maria" is one; "Ana-like" is not. */
export function isFirstName({ entry, text }: Word): boolean {
  return entry.firstName !== undefined && !/-\p{Ll}/u.test(text);
}

export function isKnownName(word: Word): boolean {
  return isFirstName(word) || word.entry.isSurname;
}

/** A dictionary word that no list knows as a name. */
export function isOnlyWord(word: Word): boolean {
  return word.entry.isOrdinary && !isKnownName(word);
}

/** Such names are the well-attested ones. */
export function hasGender({ entry }: Word): boolean {
  return entry.firstName?.gender !== undefined;
}

/** Whether the words own something or are the subject of a verb. */
export function actsAlone({ first, last }: Phrase): boolean {
  if (isPossessiveEnding(last.next)) return true;
  const verb = verbAfter(last);
  return !hasPos(first.previous, 'ADP') && hasPos(verb, 'VERB', 'AUX') && !matches(verb, /ing$/);
}
