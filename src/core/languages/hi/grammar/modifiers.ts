import { keySet } from '../spelling';
import * as closed from './closed';
import { declines, isAdjective, isIn, verbOf, type Word } from './words';

export const DEGREES = keySet('इतना इतने इतनी कितना कितने कितनी उतना उतने उतनी');
const BETWEEN = keySet('एक बहुत सबसे काफ़ी बेहद ज़्यादा अधिक सिर्फ़ केवल भी ही दो तीन चार कई कुछ सभी');
/** Adjectives with one form: भारतीय, राजनीतिक, सम्मानित, 19वीं aside. */
const LEARNED = /.{2}(?:ीय|िक|ित|शाली|वादी|पूर्ण)$|^\d+$/u;
const FUNCTION_WORDS = new Set(
  Object.values(closed)
    .flatMap((set) => [...set])
    .concat([...keySet('मैं तू तुम आप हम')]),
);

/**
 * The words before a noun that agree with it: adjectives, participles, and a genitive, where the
 * phrase ends. In a predicate, unlisted words on the way are taken for part of the noun.
 */
export function modifiersOf(noun: Word, isPredicate: boolean): Word[] {
  const found: Word[] = [];
  let unlisted = isPredicate ? 2 : 0;
  for (let word = noun.before, steps = 0; word && steps < 10; word = word.before, steps++) {
    if (isIn(closed.GENITIVES, word) || isIn(closed.POSSESSIVES, word)) return [word, ...found];
    if (/^वाल[ाेी]$/u.test(word.key)) return [...originOf(word), word, ...found];
    if (
      /^हु[आएई]$/u.test(word.key) &&
      word.before &&
      verbOf(word.before, 'perfective', 'imperfective')
    ) {
      return [word.before, word, ...found];
    }
    if (
      declines(word) ||
      isDoubled(word) ||
      (isIn(DEGREES, word) && word.after && isAdjective(word.after))
    ) {
      found.unshift(word);
      // What stands before "जैसा" is compared, and no modifier.
      if (/^(?:जैस|सरीख)/u.test(word.key)) break;
    } else if (!isPassedOver(word)) {
      if (found.length > 0 || unlisted-- <= 0 || !isUnlisted(word)) break;
    }
  }
  return found;
}

/** In "दिल्ली का रहने वाला" the genitive agrees too. */
export function originOf(vala: Word): Word[] {
  const verb = vala.key.startsWith('रहने') ? vala : vala.before;
  const genitive = verb?.key.startsWith('रहने') ? verb.before : undefined;
  return genitive && isIn(closed.GENITIVES, genitive) ? [genitive] : [];
}

/** A half of "जाने-माने" or "पढ़ी-लिखी". */
function isDoubled(word: Word): boolean {
  const twin = word.isJoined ? word.after : word.before?.isJoined && word.before;
  return (
    !!twin &&
    twin.ending === word.ending &&
    [word, twin].every((each) => verbOf(each, 'perfective'))
  );
}

function isPassedOver(word: Word): boolean {
  if (word.key === 'और' || word.key === ',') {
    return [word.before, word.after].every((each) => each && isAdjective(each));
  }
  return isAdjective(word) || isIn(BETWEEN, word) || LEARNED.test(word.key);
}

export function isFunctionWord(word: Word): boolean {
  return isIn(FUNCTION_WORDS, word);
}

function isUnlisted(word: Word): boolean {
  const isInflected = word.verbs.some(({ form }) => form !== 'stem');
  return !word.isMark && !isFunctionWord(word) && word.kind !== 'adverb' && !isInflected;
}
