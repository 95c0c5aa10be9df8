import type { Gender } from '../../../../gender';
import { isAlsoVerb, paradigmOf } from '../../inflection/adjectives';
import { determiners, formsOf, ORDINALS } from '../../inflection/agreeing-words';
import type { Describer } from '../describers';
import { keyAt, keysOf, type Sentence } from '../sentence';
import { COORDINATORS, FUNCTION_WORDS, PREPOSITIONS } from '../words';
import type { Head } from './heads';
import { isBare, type Place } from './place';
import { hasRival } from './rivals';

/** Adjectives that take a complement, and so can stand far from their noun. */
const GOVERNS =
  /^(?:necesar|specific|prezent|egal|similar|apt|plin|util|propriu|comun|identic|demn|gol|liber|superior|inferior|caracteristic|dependent|existent|aferent)$|(?:bil|tor)$/;
const NEVER_ADVERB =
  /^(?:nou|vechi|mic|înalt|scund|gras|slab|blond|brunet|bun|deștept|celebru|principal|tânăr|bătrân)$/;
const ALSO_THINGS = /^(?:copii(?:lor)?|veri(?:i|lor)?|strategii|prietenii|pui|regii)$/;
/** These keep their article anywhere: "de la mama". */
const LIKE_NAMES = /^(?:mama|tat(?:a|ăl)|bunic(?:a|ul|ii)|naș(?:a|ul)|șef(?:a|ul)|doamna|domnul)$/;
const LINKING_VERB = /^(?:este|e|era|sunt|ești|fost)$/;

/** Whether a later word of this gender could agree with an earlier noun, or with a whole list. */
export function mayBelongElsewhere(
  sentence: Sentence,
  head: Head,
  place: Place,
  shows: Gender,
): boolean {
  const before = keyAt(sentence, place.first - 1);
  if (head.number === 'plural' && (COORDINATORS.has(before) || before === ',')) return true;
  if (place.opensClause && !head.isOblique) return false;
  const isEmbedded =
    head.isOblique || PREPOSITIONS.has(before) || /^(?:al|a|ai|ale|lui)$/.test(before);
  if (!isEmbedded && !isBare({ head, place })) return false;
  // After an oblique feminine, the singular and the plural look alike.
  const numbers = head.isOblique ? (['singular', 'plural'] as const) : [head.number];
  return numbers.some((number) => hasRival(sentence, place.first, shows, number));
}

/** A plain adjective reaches back only over a bare noun or an owner: "ochii fetei albaștri". */
export function mayDescribeAnother(
  sentence: Sentence,
  head: Head,
  place: Place,
  { paradigm, isParticiple, at }: Describer,
  shows: Gender,
): boolean {
  const endsInOtherNoun = keysOf(sentence, head.first, head.last)
    .split(' ')
    .some((key) => PREPOSITIONS.has(key));
  if (endsInOtherNoun) return true;
  // After a preposition, a noun keeps its article only for a word of its own: "la pacienții tratați".
  const before = keyAt(sentence, head.first - 1);
  const needsWord = PREPOSITIONS.has(before) && !/^(?:cu|ca|decât|dintre|între)$/.test(before);
  const isArticled =
    head.definite && !head.isOblique && !LIKE_NAMES.test(keyAt(sentence, head.first));
  if (needsWord && isArticled && at === head.last + 1) return false;
  const isListed = head.number === 'plural' && COORDINATORS.has(keyAt(sentence, place.first - 1));
  if (
    isParticiple ||
    GOVERNS.test(paradigm.singular.masculine) ||
    isBare({ head, place }) ||
    isListed
  ) {
    return mayBelongElsewhere(sentence, head, place, shows);
  }
  const number = paradigm.plural[shows] === keyAt(sentence, at) ? 'plural' : 'singular';
  return head.isOblique && hasRival(sentence, place.first, shows, number, 1);
}

/** Whether the word could be a verb, an adverb, or about the subject: "a privit fata mirat". */
export function mayNotBeAttribute(
  sentence: Sentence,
  head: Head,
  place: Place,
  describer: Describer,
): boolean {
  const { dictionary } = sentence;
  const key = keyAt(sentence, describer.at);
  const isGraded = /^(?:foarte|de|prea)$/.test(keyAt(sentence, describer.at - 1));
  if (!isGraded && /[ăe]$/.test(key) && isAlsoVerb(key, dictionary)) return true;
  if (head.number === 'plural') return false;
  const following = keyAt(sentence, describer.at + 1);
  const hasObject = following === 'să' || /..(?:ul|a|le)$/.test(following);
  // The simple past of a verb in -ez: "clientul completă formularul".
  if (hasObject && dictionary.has(key.replace(/ă$/, 'ează')) && key.endsWith('ă')) return true;
  if (isBare({ head, place })) return true;
  // Before a feminine adjective, a masculine one is an adverb: "o femeie elegant îmbrăcată".
  const gradesFeminine = following.endsWith('ă') && key === describer.paradigm.singular.masculine;
  if (gradesFeminine && paradigmOf(following, dictionary) && !isAlsoVerb(following, dictionary))
    return true;
  const isFirst = describer.at === head.last + 1;
  if (place.opensClause || LINKING_VERB.test(keyAt(sentence, place.first - 1))) return false;
  if (!head.definite) return describer.mayBeAdverb && !isFirst && !isGraded;
  if (describer.isParticiple)
    return !/^(?:de|la|în|cu|să|pentru)$/.test(keyAt(sentence, describer.at + 1));
  return describer.mayBeAdverb && !NEVER_ADVERB.test(key) && sentence.readingsOf(key).length === 0;
}

/** Whether the word for people may be about things here: "copii", "acuzații", "călătorii". */
export function mayBeThing(sentence: Sentence, head: Head): boolean {
  const key = keyAt(sentence, head.first);
  const isAbstract =
    /(?:ic|graf|log|sof|aț|ător)ii$/.test(key) && sentence.dictionary.isIn(key, 'feminine');
  if (head.gender === 'masculine' && (isAbstract || ALSO_THINGS.test(key))) return true;
  // After another noun it is an adjective: "fauna sălbatică".
  const before = keyAt(sentence, head.first - 1);
  const followsNoun =
    /..(?:ul|a|le)$/.test(before) &&
    !FUNCTION_WORDS.has(before) &&
    !formsOf(before, [...determiners(head), ...ORDINALS]);
  return followsNoun && !head.definite && paradigmOf(key, sentence.dictionary) !== undefined;
}
