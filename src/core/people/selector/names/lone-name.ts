import type { Context } from '../context';
import { hasPos, endsInS, is, matches } from '../words/matching';
import { around, beginsObject, isPossessiveEnding } from '../words/phrases';
import type { Word } from '../words/word';
import { actsAlone, hasGender, isFirstName, isOnlyWord } from './traits';

/** Whether one word without a title is a person. `isShown` says that its neighbours treat it so. */
export function isLoneName(word: Word, isShown: boolean, { hasGenderedPronoun }: Context): boolean {
  const { isOrdinary, isThingName, isSurname, noun } = word.entry;
  const acts = actsAlone({ first: word, last: word });
  if (isOnlyWord(word)) return false;
  if (isCited(word)) return true;
  // A speaker's label.
  if (!word.previous && is(word.next, ':') && hasGender(word) && !isOrdinary && !isThingName)
    return true;
  // "Mark left", but not "Mark the box" or "May is warm".
  if (isOrdinary && word.capital !== 'chosen') {
    return !beginsObject(word.next) && (isShown || (acts && hasGender(word) && !isThingName));
  }
  // "Christian", "Roman".
  if (noun?.cautions.includes('adjective')) return isShown && !hasPos(word.next, 'NOUN');
  // "Victoria", "Jordan".
  if (isThingName) return isFirstName(word) && (isShown || (acts && hasGenderedPronoun));
  if (isShown) return true;
  if (standsAsPlace(word) || standsAsProduct(word)) return false;
  if (isFirstName(word)) return hasGender(word) || !isOrdinary || acts || hasGenderedPronoun;
  if (isSurname && !isOrdinary) return acts || !is(word.previous, 'of', 'from', 'to');
  return acts && hasGenderedPronoun && !is(word.next, 'is', 'are');
}

/** "In Preston", but not "looked at Maria". */
function standsAsPlace(word: Word): boolean {
  if (isPossessiveEnding(word.next)) return false;
  return (
    is(word.previous, 'in', 'across', 'throughout') ||
    (is(word.previous, 'at', 'near', 'into') && !hasGender(word))
  );
}

/** "Apollo 11", "Maya stonework". */
function standsAsProduct(word: Word): boolean {
  const { next } = word;
  return matches(next, /^\d/) || (hasPos(next, 'NOUN') && !endsInS(next) && !hasGender(word));
}

/** "Okoro et al.", "(Okoro & Pop, 2019)". */
function isCited(word: Word): boolean {
  if (word.entry.isThingName) return false;
  const end = around(word, 'next').find((each) => !each.capital && !is(each, ',', '&'));
  const isDated = matches(end, /^(?:19|20)\d\d$/) && is(end?.previous, ',');
  return is(end, 'et') || (isDated && is(word.previous, '(', ';', ',', '&'));
}
