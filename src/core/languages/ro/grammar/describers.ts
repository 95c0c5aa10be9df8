import { isParticiple, paradigmOf, type Paradigm } from '../inflection/adjectives';
import { keyAt, keysOf, type Sentence } from './sentence';
import {
  ADVERB_PHRASES,
  ADVERBS,
  DEGREE_WORDS,
  DEGREES_WITH_DE,
  FUNCTION_WORDS,
  WHEN,
} from './words';

/** An adjective or participle that follows a noun or a linking verb. */
export interface Describer {
  at: number;
  paradigm: Paradigm;
  isParticiple: boolean;
  /** Romanian's adverbs are its masculine singular adjectives. */
  mayBeAdverb: boolean;
}

const LONGEST_GRADING = 8;
const LONG_ADVERB = /^(?:din ce în ce|pur și simplu|în cele din urmă|cât se poate de)/;
/** Masculine plural adjectives that are more often feminine nouns. */
const ALSO_NOUNS = /^(?:tehn|polit|pract|crit|tact|caracterist|statist|clin)ici$/;

const ALSO_SAID_OF_PEOPLE =
  /^(?:dat|potrivit|corect|clar|scurt|rapid|încet|direct|special|normal|insistent|ușor|practic|strict|natural|vizibil|profund|indiferent|intenționat)$/;

/** The first word from here on that does not merely grade the next: "foarte", "grav" (rănit). */
export function skipGrading(sentence: Sentence, from: number): number {
  let at = from;
  while (at < from + LONGEST_GRADING) {
    const [key, next] = [keyAt(sentence, at), keyAt(sentence, at + 1)];
    const long = LONG_ADVERB.exec(keysOf(sentence, at, at + 3))?.[0];
    const gradesWithDe = next === 'de' && DEGREES_WITH_DE.has(key);
    if (gradesWithDe || ADVERB_PHRASES.has(`${key}_${next}`)) at += 2;
    else if (long) at += long.split(' ').length;
    else if (DEGREE_WORDS.has(key) || (key === 'la' && next === 'fel')) at++;
    else if (gradesNext(sentence, at)) at++;
    else break;
  }
  return at;
}

function gradesNext(sentence: Sentence, at: number): boolean {
  const { dictionary } = sentence;
  const key = keyAt(sentence, at);
  const adverb = paradigmOf(key, dictionary);
  if (adverb?.singular.masculine !== key) return false;
  const adjective = paradigmOf(keyAt(sentence, at + 1), dictionary);
  if (!adjective) return false;
  // "Invitat special" is two adjectives, "grav rănit" an adverb and a participle.
  const isAdverbial = !isParticiple(adverb, dictionary) && !/^(?:tânăr|bătrân|mic|bun)$/.test(key);
  return ADVERBS.has(key) || (isAdverbial && isParticiple(adjective, dictionary));
}

/** After a linking verb, `isLinked` lets in the words that are elsewhere adverbs: "sunt corect". */
export function describerAt(
  sentence: Sentence,
  from: number,
  isLinked = false,
): Describer | undefined {
  const at = skipGrading(sentence, from);
  const token = sentence.tokens[at];
  const paradigm = token && !token.isName && paradigmOf(token.key, sentence.dictionary);
  if (!paradigm) return undefined;
  if (ADVERBS.has(token.key) && !(isLinked && ALSO_SAID_OF_PEOPLE.test(token.key)))
    return undefined;
  const isOneOfTwoForms =
    /^[/(]/.test(sentence.text.charAt(token.end)) || sentence.text.charAt(token.start - 1) === '/';
  if (isOneOfTwoForms) return undefined;
  if (ALSO_NOUNS.test(token.key)) return undefined;
  const participle = isParticiple(paradigm, sentence.dictionary);
  const mayBeAdverb = token.key === paradigm.singular.masculine && !participle;
  return { at, paradigm, isParticiple: participle, mayBeAdverb };
}

/** Where a second adjective would start, after "și", "dar" or a comma. */
export function afterConjunction(sentence: Sentence, at: number): number | undefined {
  const word = keyAt(sentence, at) === ',' ? at + 1 : at;
  if (/^(?:și|dar|sau|însă)$/.test(keyAt(sentence, word))) return word + 1;
  return word > at ? word : undefined;
}

/** Whether nothing follows that the word before could itself describe. */
export function endsPhrase(sentence: Sentence, at: number): boolean {
  const token = sentence.tokens[at];
  return (
    !token?.isWord ||
    FUNCTION_WORDS.has(token.key) ||
    /^\p{L}{1,3}-/u.test(token.key) ||
    WHEN.has(token.key)
  );
}
