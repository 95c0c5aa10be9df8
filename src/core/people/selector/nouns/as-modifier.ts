import { isPlainPerson } from '../../english/nouns';
import {
  ADVERBIAL_NOUNS,
  ARTICLES,
  GIVING_VERBS,
  IRREGULAR_PASTS,
  LETTING_VERBS,
  MASS_NOUNS,
  MODALS,
} from '../lists/grammar-words';
import { HUMAN_VERBS } from '../lists/sense-words';
import { endsInS, hasPos, is, isFormIn, isIn, matches } from '../words/matching';
import {
  around,
  beginsObject,
  governor,
  isDetermined,
  mayBeSubject,
  phraseStart,
} from '../words/phrases';
import type { Word } from '../words/word';
import type { NounMatch } from './match';

/** "Teacher training", "customer service": the noun only describes the next one. */
export function isUsedAsModifier(match: NounMatch): boolean {
  const { first, last, noun } = match;
  const { next } = last;
  if (!next || isIn(ADVERBIAL_NOUNS, next)) return false;
  // Plurals modify only in names: "Teachers College".
  if (noun.number === 'plural')
    return last.capital === 'chosen' && next.capital !== undefined && next.pos === 'PROPN';
  if (isPlainPerson(noun) && !last.capital && isNameInApposition(next)) return false;

  const isBare = !isDetermined(first);
  // Only a verb fits between a subject and an article: "the mover outran the clerk".
  if (!isBare && mayBeSubject(first) && isIn(ARTICLES, next.next)) return false;
  if (is(next, 'and', 'or', '/')) return isBare && modifiesThing(next.next);
  if (matches(next, /ing$/) && !next.entry.noun) return isGerundHead(next, isBare);
  if (next.pos === 'VERB') return last.capital !== 'chosen' && isMistaggedNoun(first, next);
  if (next.pos === 'ADJ') return isBare && hasPos(next.next, 'NOUN');
  if (!hasPos(next, 'NOUN', 'PROPN') || isMistaggedVerb(first, next)) return false;
  return noun.cautions.includes('adjective') || !isSecondObject(first, next);
}

/** "Our coach Zanele", but not "the user ID". */
function isNameInApposition(word: Word): boolean {
  return word.capital === 'chosen' && /\p{Ll}/u.test(word.text) && !hasPos(word.next, 'NOUN');
}

/** The second noun of "teacher and student attitudes". */
function modifiesThing(word: Word | undefined): boolean {
  return (
    word?.entry.noun?.number === 'singular' && word.next?.pos === 'NOUN' && !word.next.entry.noun
  );
}

/** "Teacher training", against "the teacher standing there". */
function isGerundHead(word: Word, isBare: boolean): boolean {
  if (beginsObject(word.next) || is(word.next, 'here', 'there')) return false;
  return isBare || (word.pos === 'NOUN' && !hasPos(word.next, 'ADV', 'ADP', 'PART', 'SCONJ'));
}

/** A singular subject takes no base form, so "support" in "customer support" is a noun. */
function isMistaggedNoun(head: Word, word: Word): boolean {
  if (word.entry.verbForm !== 'base' || isIn(IRREGULAR_PASTS, word)) return false;
  if (isIn(HUMAN_VERBS, word) || beginsObject(word.next)) return false;
  return !takesBareVerb(head) && !is(governor(head), 'and', 'or');
}

/** "Does the teacher work?", "let the user edit". */
function takesBareVerb(head: Word): boolean {
  const before = governor(head);
  return isDetermined(head) && (isIn(MODALS, before) || isFormIn(LETTING_VERBS, before));
}

/** "The nurse works nights". */
function isMistaggedVerb(head: Word, word: Word): boolean {
  if (word.capital === 'chosen' || !word.entry.verbForm) return false;
  const hasObject = beginsObject(word.next);
  if (word.entry.verbForm === 'base') {
    // These take plain objects just as often: "see the user guide".
    const isUnclear = matches(governor(head), /^(?:see|make|made|have|had)/);
    return takesBareVerb(head) && (hasObject || !isUnclear);
  }
  // Notes drop the article: "Mother reports that…".
  if (!head.previous && is(word.next, 'that', 'he', 'she')) return true;
  if (hasObject || is(phraseStart(head), 'a', 'an', 'each', 'every', 'this')) return true;
  return isDetermined(head) && mayBeSubject(head) && !hasVerbLaterInClause(word);
}

function hasVerbLaterInClause(word: Word): boolean {
  const endsClause = (each: Word) =>
    hasPos(each, 'PUNCT', 'SCONJ', 'CCONJ', 'PRON', 'PART') || matches(each, /^wh/);
  const telling = around(word, 'next').find(
    (each) => endsClause(each) || hasPos(each, 'VERB', 'AUX'),
  );
  return telling !== undefined && !endsClause(telling);
}

/** "Gave the teacher flowers", but not "sent the user settings to us". */
function isSecondObject(head: Word, word: Word): boolean {
  const needsNoArticle = !word.capital && (endsInS(word) || isIn(MASS_NOUNS, word));
  const isLastObject = !is(word.next, 'to') && !beginsObject(word.next);
  return (
    needsNoArticle && isLastObject && isDetermined(head) && isFormIn(GIVING_VERBS, governor(head))
  );
}
