import type { Addressing } from '../../../voices/voices';
import { keyAt, keysOf, type Sentence } from '../grammar/sentence';
import { PREPOSITIONS } from '../grammar/words';
import { conjugate } from '../inflection/conjugation';
import { takesDative, verbAfter } from './dative';
import type { Conjugation } from '../inflection/irregular-verbs';
import {
  groupStart,
  isProclitic,
  isSubordinate,
  opensClause,
  opensSentence,
  SUBORDINATORS,
} from './words';

const FIXED = new Map(
  Object.entries({
    ați: 'ai',
    veți: 'vei',
    erați: 'erai',
    vi: 'ți',
    înșivă: 'însuți',
  }),
);
const PLURAL_OR_LINKING =
  /(?:^| )(?:\p{L}{2,}i|\p{L}+lor|ei|fi|fie|fim|fost|sunt(?:em)?|er(?:am|au)|ne|i-\p{L}+)(?: |$)/u;
/** These say how things are, and hardly ever command. */
const STATIVE = /^(?:sunteți|puteți|vreți|doriți|știți|păreți)$/;

/** The token as said to one person informally; null if it is a plural that has no known singular. */
export function toSingular(sentence: Sentence, at: number, addressing: Addressing) {
  const key = keyAt(sentence, at);
  const isDative = () => takesDative(sentence, verbAfter(sentence, at));
  if (key === 'vă') return isDative() ? 'îți' : 'te';
  const [first = '', ...rest] = key.split('-');
  const tail = rest.map((part) => FIXED.get(part) ?? (part === 'aveți' ? 'ai' : part));
  if (first === 'v' && rest.length > 0) {
    return [rest[0] === 'o' || isDative() ? 'ți' : 'te', ...tail].join('-');
  }
  const verb = FIXED.get(first) ?? singularVerb(sentence, at, addressing);
  if (verb === null) return null;
  if (tail[0] === 'vă') tail[0] = takesDative(sentence, at) ? 'ți' : 'te';
  const host = verb ?? first;
  // "Luați-o" is "ia-o", and "lăsați-o" is "las-o".
  const elides = verb !== undefined && tail[0] === 'o' && host.length > 2;
  return [elides ? host.replace(/ă$/, '') : host, ...tail].join('-');
}

function singularVerb(sentence: Sentence, at: number, addressing: Addressing) {
  const [word = '', enclitic] = keyAt(sentence, at).split('-');
  const { dictionary } = sentence;
  if (word.endsWith('serăți')) return word.replace(/răți$/, 'și');
  if (!/[aeiâ]ți$/.test(word) || sentence.tokens[at]?.isName || isSingular(word)) return undefined;
  const verb = conjugate(word, dictionary);
  const isCertain = enclitic !== undefined || isAfterParticle(sentence, at);
  if (!verb) {
    const past = word.replace(/ți$/, 'i');
    const isPast = word.endsWith('ați') && [past, word.replace(/ți$/, 'u')].every(dictionary.has);
    if (isPast && (isCertain || /[ei]ați$/.test(word))) return past;
    const mayBeVerb = isCertain || (!dictionary.has(word) && word.length > 5);
    return mayBeVerb ? null : undefined;
  }
  // "Invitați" is also "guests" and "invited".
  const isOnlyVerb = word.endsWith('eți') || /^(?:fiți|știți)$/.test(word);
  if (!isOnlyVerb && !isCertain && !standsAsVerb(sentence, at, addressing)) return undefined;
  if (enclitic) return verb.imperative;
  return inMood(verb, sentence, at, addressing);
}

/** Singulars and other words that only look plural. */
function isSingular(word: string): boolean {
  return /^(?:re|de|în)?(?:trimiți|permiți|promiți|admiți|transmiți|omiți|uiți|eviți|inviți|meriți|eziți|soliciți|înveți|repeți|regreți|scoți|bați|agăți|îți|câți|toți|atâți|ceilalți|frați)$/.test(
    word,
  );
}

function isAfterParticle(sentence: Sentence, at: number): boolean {
  const before = keyAt(sentence, keyAt(sentence, at - 1) === 'mai' ? at - 2 : at - 1);
  return before === 'să' || before === 'nu' || isProclitic(before);
}

function standsAsVerb(sentence: Sentence, at: number, { hasYou, commands }: Addressing): boolean {
  const before = keyAt(sentence, at - 1);
  const isAddressed = hasYou || commands;
  if (SUBORDINATORS.has(before) || /^(?:voi|dumneavoastră)$/.test(before)) return isAddressed;
  const isNoun = sentence.readingsOf(keyAt(sentence, at)).length > 0;
  if (opensSentence(sentence, at)) {
    return isAddressed || (!isNoun && !/^(?:,|de)$/.test(keyAt(sentence, at + 1)));
  }
  // With no plural and no linking verb before it, a participle would have nobody to describe.
  const describesNobody = !isNoun && !PLURAL_OR_LINKING.test(keysOf(sentence, 0, at - 1));
  if (!opensClause(sentence, at)) return hasYou && describesNobody && !PREPOSITIONS.has(before);
  // "Obosiți și supărați" and "studenți, angajați" are lists.
  const listed = keyAt(sentence, at - 2);
  const continuesList =
    /^(?:,|și|sau|dar)$/.test(before) &&
    /[^ie]i$/.test(listed) &&
    (sentence.readingsOf(listed).length > 0 ||
      /(?:sunteți|fiți|fi|fost|sunt|erau|suntem|foarte|mai) \S+$/.test(
        keysOf(sentence, at - 3, at - 2),
      ));
  return describesNobody || (isAddressed && !continuesList);
}

function inMood(verb: Conjugation, sentence: Sentence, at: number, addressing: Addressing): string {
  const { states, commands } = addressing;
  const start = groupStart(sentence, at);
  const group = keysOf(sentence, start, at - 1).split(' ');
  const isNegated = group.some((key) => /^nu(?:-|$)/.test(key));
  const mayCommand =
    !isSubordinate(sentence, at) &&
    !STATIVE.test(verb.plural) &&
    (verb.plural === 'fiți' || (opensClause(sentence, start) && (commands || !states))) &&
    !(states && verb.plural === 'aveți');
  if (!mayCommand) return verb.singular;
  if (isNegated) return verb.infinitive;
  return group.some(isProclitic) ? verb.singular : verb.imperative;
}
