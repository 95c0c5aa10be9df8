import { splice, type Replacement } from '../../../text/span';
import { withoutAccents } from '../../../translation/words';
import { LINKS } from '../grammar/clauses/word-classes';
import { tokensOf, type Token } from '../grammar/tokens';
import { DEGREE_WORDS, FUNCTION_WORDS, PREPOSITIONS } from '../grammar/words';
import { paradigmOf } from '../inflection/adjectives';
import type { Lexicon } from '../lexicon';

const byBareForm = (words: string) =>
  new Map(words.split(/\s+/).map((word) => [withoutAccents(word), word]));

/** The dictionary has the bare forms of many of these as rare words. */
const COMMON = byBareForm(`și în îl îi îmi îți își ți ești ați dacă după fără către lângă când atât
  tău însă încă într- mă acești așa decât niște toți mulți câțiva câteva noastră voastră amândouă
  dumneavoastră tânăr bătrân rău cărui cărei rămas părut soț soția soție șef șefa puțin niciodată
  vreodată același aceeași`);
/** Their bare forms are common words too, so they prove nothing. */
const LIKELY = byBareForm('aș până cât tăi săi');
/** These are meant before a noun: "alta colega", but "a doua". */
const BEFORE_NOUN = byBareForm('altă două dragă stimată această');
const MARKS: [RegExp, string][] = [
  [/a(?!$)/g, 'ă'],
  [/(?<=.)a(?=.)/g, 'â'],
  [/^i/g, 'î'],
  [/s/g, 'ș'],
  [/t(?![rl])/g, 'ț'],
];
const MOST_MARKS = 3;
const LONGEST_WORD = 24;

const DETERMINER =
  /^(?:o|această|acea|altă|nicio|vreo|cealaltă|aceeași|fiecare|orice|prima|ultima|noua|fosta|singura|doua|treia|stimată|dragă|doamna|tânăra)$/;
const MODIFIER =
  /^(?:mea|ta|sa|noastr[aă]|voastr[aă]|lui|ei|lor|aceasta|aceea|asta|care|din|de|.{3,}(?:lui|ei|lor))$/;

/**
 * Puts back the diacritics that agreement depends on, and keeps the length. Unless the text
 * `isKnownBare`, it changes only what cannot be standard Romanian.
 */
export function restoreDiacritics(text: string, lexicon: Lexicon, isKnownBare: boolean): string {
  const tokens = tokensOf(text);
  const words = tokens.map((token) => (token.isName ? token.key : spell(token.key, lexicon)));
  words.forEach((_, at) => (words[at] = inContext(words, at, lexicon, isKnownBare)));
  return splice(
    text,
    tokens.flatMap((token, at) => editOf(token, words[at] ?? token.key)),
  );
}

function editOf({ start, end, text, key, isName }: Token, word: string): Replacement[] {
  if (word === key || word.length !== text.length || isName) return [];
  const cased = word.replace(/./g, (letter, at: number) =>
    text.charAt(at) === key.charAt(at) ? letter : letter.toUpperCase(),
  );
  return [{ start, end, text: cased }];
}

function spell(word: string, lexicon: Lexicon): string {
  const common = COMMON.get(word);
  if (common) return common;
  if (/^(?:sa|si|ti)-/.test(word))
    return word.replace(/^sa/, 'să').replace(/^si/, 'și').replace(/^ti/, 'ți');
  const isKnown = (each: string) =>
    lexicon.dictionary.has(each) || lexicon.readingsOf(each).length > 0;
  if (!/^[a-z-]{3,}$/.test(word) || word.length > LONGEST_WORD || isKnown(word)) return word;
  if (word.includes('-')) return word.replace(/[^-]+/g, (part) => spell(part, lexicon));
  let forms = new Set([word]);
  for (let marks = 0; marks < MOST_MARKS; marks++) {
    forms = new Set([...forms].flatMap(withOneMark));
    const found = [...forms].flatMap((form) => [form, form.replace(/a$/, 'ă')]).find(isKnown);
    if (found) return found;
  }
  return word;
}

function withOneMark(word: string): string[] {
  return MARKS.flatMap(([letter, marked]) =>
    [...word.matchAll(letter)].map(
      ({ index }) => word.slice(0, index) + marked + word.slice(index + 1),
    ),
  );
}

/** The words that are standard either way: "sa" and "să", "obosita" and "obosită". */
function inContext(
  words: readonly string[],
  at: number,
  lexicon: Lexicon,
  isBare: boolean,
): string {
  const { dictionary, readingsOf } = lexicon;
  const [before = '', word = '', next = ''] = [words[at - 1], words[at], words[at + 1]];
  const isNoun = (each: string) => readingsOf(each).length > 0;
  const isDefinite = (each: string) => readingsOf(each).some(({ features }) => features.definite);
  if (word === 'sa')
    return /^(?:fi[eiu]|nu|se|o|îl)$/.test(next) ||
      (isBare && !isDefinite(before) && /^\p{L}/u.test(next))
      ? 'să'
      : word;
  if (isBare && word === 'sau') return isDefinite(before) && !isDefinite(next) ? 'său' : word;
  if (isBare && word === 'ca') return isNoun(next) && !isDefinite(next) ? word : 'că';
  const usual =
    LIKELY.get(word) ?? (isNoun(next) && before !== 'a' ? BEFORE_NOUN.get(word) : undefined);
  if (isBare && usual) return usual;
  const marked = word.replace(/a$/, 'ă');
  if (marked === word || word.length < 4 || FUNCTION_WORDS.has(word)) return word;
  if (!dictionary.has(marked) && !isNoun(marked)) return word;
  if (DETERMINER.test(word) && isNoun(next)) return word;
  if (DETERMINER.test(before) && isNoun(marked) && (isBare || /^(?:o|acea|nicio)$/.test(before)))
    return marked;
  const isPredicate =
    LINKS.has(before) ||
    words.slice(Math.max(0, at - 2), at).join(' ') === 'și ea' ||
    /^(?:par[ei]?|devenit|rămas|simte?)$/.test(before);
  const isModified = MODIFIER.test(next);
  if (paradigmOf(marked, dictionary)) {
    const isGraded = /^(?:foarte|prea)$/.test(before);
    if (isGraded || (isPredicate && !isNoun(word) && !/^\p{L}/u.test(next))) return marked;
    if (!isBare) return word;
    if (!isNoun(word))
      return isNoun(next) && !isPredicate && !isNoun(before) && before !== 'o' && before !== 'mai'
        ? word
        : marked;
    const describes = isPredicate || DEGREE_WORDS.has(before) || isNoun(before) || before === 'o';
    if (describes && (!isModified || before === 'fost' || /^d(?:e|in)$/.test(next))) return marked;
  }
  if (!isBare || !isNoun(word)) return word;
  const isUnarticled = isPredicate || (PREPOSITIONS.has(before) && before !== 'cu');
  const followsAdjective = DETERMINER.test(words[at - 2] ?? '') && paradigmOf(before, dictionary);
  return followsAdjective ||
    (isUnarticled && !isModified && !paradigmOf(next.replace(/a$/, 'ă'), dictionary))
    ? marked
    : word;
}
