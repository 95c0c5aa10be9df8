import type { Lexicon } from '../lexicon';
import type { Verb } from '../lexicon/verbs';
import { keySet } from '../spelling';
import type { Clause } from './clauses';
import { DATIVES, GENITIVES, PARTICLES, POSSESSIVES, POSTPOSITIONS } from './closed';
import { addDepictive } from './depictives';
import { DEGREES, modifiersOf, originOf } from './modifiers';
import { nounEndingAt, type NounPlace } from './nominals';
import { beyond, declines, isAdjective, isIn, verbOf, type Word } from './words';

/** What a clause says of its subject, beside the verb. */
export interface Predicates {
  nouns: (NounPlace & { isOblique: boolean })[];
  words: Word[];
  /** Their masculine can be an adverb, so only a feminine shows gender: "थोड़ी परेशान". */
  adverbial: Word[];
}

const LINKING = keySet('हो बन रह लग दिख निकल कहला ठहर पड़');
const BEFORE_VERB = new Set([...PARTICLES, ...keySet('कैसे ज़रूर अब फिर बिल्कुल')]);
const FILLERS = keySet('एक बहुत');
const ALSO_ADVERBS = keySet('कैसे वैसे सीधे');
/** They take a genitive that agrees: "आपकी आभारी". */
const OWING = keySet('आभारी ऋणी कृतज्ञ शुक्रगुज़ार एहसानमंद हक़दार आदी शौक़ीन');
/** Their participles are graded like adjectives: "इतनी थकी थी". */
const FEELINGS = keySet('थक डर घबरा सहम');
const HEDGES = keySet('थोड़ा थोड़े थोड़ी बड़ा बड़े बड़ी');

export function isLinking({ stem }: Verb): boolean {
  return LINKING.has(stem) && stem !== 'निकल' && stem !== 'ठहर';
}

/** The word that a linking verb says of its subject. */
export function predicateOf({ verb, words }: Clause): Word | undefined {
  const { stem, form } = verb.main;
  // Before "is" and "seems" कैसे is the predicate; before "becomes" it asks how.
  const isHow = stem === 'हो' ? /^(?:stem|perfective)$/.test(form) : !/^(?:लग|दिख)$/u.test(stem);
  const word = beyond(verb.first, 'before', isHow ? BEFORE_VERB : PARTICLES);
  return word && words.includes(word) ? word : undefined;
}

/** `after` is where the subject ends. */
export function predicatesOf(clause: Clause, after: number, lexicon: Lexicon): Predicates {
  const found: Predicates = { nouns: [], words: [], adverbial: [] };
  const { verb } = clause;
  const words = clause.words.filter(({ start }) => start >= after && start < verb.first.start);
  const isOwn = (word: Word | undefined): word is Word =>
    !!word && word.start >= after && word.start >= (words[0]?.start ?? Infinity);
  const addNoun = (word: Word | undefined, isOblique = false) => {
    const noun = isOwn(word) ? nounEndingAt(word, lexicon) : undefined;
    if (noun) found.nouns.push({ ...noun, isOblique });
    return noun;
  };
  const addPredicate = (word: Word | undefined, isCopula: boolean, depth = 0): void => {
    if (!isOwn(word) || depth > 6) return;
    const noun = word.kind === 'state' || word.kind === 'quality' ? undefined : addNoun(word);
    const first = noun
      ? (modifiersOf(noun.first, true)[0] ?? noun.first)
      : addAdjective(word, isCopula, found);
    const link = first && beyond(first, 'before', FILLERS);
    if (first?.before?.isJoined) addPredicate(first.before, false, depth + 1);
    else if (link?.key === 'और' || link?.key === ',') addPredicate(link.before, false, depth + 1);
  };

  if (LINKING.has(verb.main.stem)) addPredicate(predicateOf(clause), verb.main.stem === 'हो');
  if (verb.main.stem === 'बोल' && verb.main.form === 'stem') addNoun(predicateOf(clause));
  const { before: degree } = verb.first;
  const isFeeling = verb.main.form === 'perfective' && FEELINGS.has(verb.main.stem);
  if (isFeeling && degree && isIn(DEGREES, degree)) found.words.push(degree);
  let hasObject = false;
  for (const word of words) {
    const nonFinite = word.kind ? undefined : verbOf(word, 'infinitive', 'conjunctive');
    const isFree = !isIn(POSTPOSITIONS, word.after) || word.after?.after?.key === 'नाते';
    // "खाना ठंडा होने दूँगा" is said of the food.
    const isOwnAim = isFree && verb.main.stem !== 'दे' && word.before?.before?.kind !== 'thing';
    if (
      nonFinite &&
      /^(?:हो|बन|रह|दिख)$/u.test(nonFinite.stem) &&
      !hasObject &&
      (isOwnAim || nonFinite.stem === 'बन')
    ) {
      addPredicate(beyond(word, 'before', PARTICLES), false);
    }
    const isAs = word.key === 'के' && /^(?:रूप|तौर)$/u.test(word.after?.key ?? '');
    if (isAs && !hasObject) addNoun(word.before, true);
    if (!hasObject) addDepictive(word, found, lexicon);
    hasObject ||= isIn(DATIVES, word);
  }
  return {
    ...found,
    words: [...new Set(found.words)].filter(isOwn),
    adverbial: found.adverbial.filter(isOwn),
  };
}

/** Gives the first word of the adjective's phrase. */
function addAdjective(word: Word, isCopula: boolean, found: Predicates): Word | undefined {
  if (isCopula && (isIn(GENITIVES, word) || isIn(POSSESSIVES, word))) found.words.push(word);
  const isParticiple =
    /^हु[आएई]$/u.test(word.key) || (word.isJoined && !!verbOf(word, 'perfective'));
  const agrees = declines(word) || isParticiple || isIn(ALSO_ADVERBS, word);
  // "कितना बुद्धू": after a degree, any word is an adjective.
  const isGraded = isCopula && word.kind === undefined && isIn(DEGREES, word.before);
  if (!agrees && !isAdjective(word) && !isGraded && !isIn(OWING, word)) return undefined;
  if (agrees) found.words.push(word, ...originOf(word));
  let first = word;
  const isCompleted = word.key.startsWith('हु') || /^स[ाेी]$/u.test(word.key);
  if (
    isCompleted &&
    word.before &&
    (declines(word.before) || verbOf(word.before, 'perfective', 'imperfective'))
  ) {
    found.words.push((first = word.before));
  }
  const degree = first.before;
  const isOwned = (word.kind === 'state' && degree?.ending === word.ending) || isIn(OWING, word);
  const owner = isOwned && degree && (isIn(OWING, word) ? beyond(word, 'before', FILLERS) : degree);
  if (owner && (isIn(GENITIVES, owner) || isIn(POSSESSIVES, owner))) found.words.push(owner);
  if (degree && isIn(DEGREES, degree)) found.words.push(degree);
  else if (degree && isIn(HEDGES, degree) && !degree.isJoined) found.adverbial.push(degree);
  else return first;
  return degree;
}
