import { isPlainPerson, type PersonNoun } from '../english/nouns';
import { stemsOfSForm } from '../english/vocabulary';
import type { Context } from './candidate';
import {
  ADVERBIAL_NOUNS,
  ARTICLES,
  COPULAS,
  GIVING_VERBS,
  IRREGULAR_PASTS,
  LETTING_VERBS,
  MASS_NOUNS,
  MODALS,
  SUBJECT_PRONOUNS,
} from './grammar-words';
import {
  around,
  beginsObject,
  governor,
  hasPos,
  isDetermined,
  isDeterminer,
  isPossessiveEnding,
  phraseStart,
  type Phrase,
} from './phrases';
import { HUMAN_VERBS } from './sense-words';
import { isFormIn, isIn } from './word-set';
import type { Word } from './words';

/**
 * Whether a listed word heads a noun phrase here, and is no verb, adjective or modifier. The
 * tagger is often wrong about just these words, so their neighbours count for more than their tags.
 */
export function isUsedAsHead(phrase: Phrase, noun: PersonNoun, context: Context): boolean {
  if (isPossessiveEnding(phrase.last.next)) return true;
  return (
    !isVerb(phrase, noun, context) &&
    !isModifier(phrase, noun, context) &&
    !isAdjective(phrase, noun)
  );
}

function isVerb({ first, last }: Phrase, noun: PersonNoun, { lexicon }: Context): boolean {
  const isInflectedLikeVerb = noun.number === 'singular' || noun.word.endsWith('s');
  if (!isInflectedLikeVerb || !lexicon.vocabulary().isVerb(noun.lemma)) return false;
  if (isDeterminer(first.previous) && !/^(?:this|which)$/.test(first.previous?.normal ?? ''))
    return false;
  const before = around(first, 'previous', 3).find(
    (word) => word.pos !== 'ADV' && word.normal !== 'not',
  );
  const hasObject = beginsObject(last.next);
  if (noun.number === 'plural') {
    if (/^(?:he|she|it|who|which)$/.test(before?.normal ?? '')) return true;
    return (
      hasPos(before, 'NOUN', 'PROPN', 'PRON', 'DET', 'X') &&
      (hasObject || (last.pos === 'VERB' && !hasPos(last.next, 'VERB', 'AUX')))
    );
  }
  if (isIn(MODALS, before) || isIn(SUBJECT_PRONOUNS, before)) return true;
  if (before?.normal === 'to') return noun.gender === undefined || hasObject;
  if (isDetermined(first))
    return (
      before?.pos === 'NOUN' && /[^s]s$/.test(before.normal) && (hasObject || last.pos === 'VERB')
    );
  return (
    hasObject ||
    (last.pos === 'VERB' && !hasPos(last.next, 'VERB', 'AUX') && before?.normal !== 'as')
  );
}

function isModifier({ first, last }: Phrase, noun: PersonNoun, context: Context): boolean {
  const { next } = last;
  if (!next || isIn(ADVERBIAL_NOUNS, next)) return false;
  if (noun.number === 'plural')
    return Boolean(last.capital === 'chosen' && next.capital && next.pos === 'PROPN');
  // "Our coach Zanele", but not "the user ID".
  if (
    !last.capital &&
    next.capital === 'chosen' &&
    /\p{Ll}/u.test(next.text) &&
    isPlainPerson(noun) &&
    !hasPos(next.next, 'NOUN')
  )
    return false;
  const isBare = !isDetermined(first);
  if (!isBare && isIn(ARTICLES, next.next) && !hasPos(governor(first), 'ADP', 'VERB', 'AUX'))
    return false;
  if (/^(?:and|or|\/)$/.test(next.normal) && isBare) return sharesHead(next.next, context);
  if (next.normal.endsWith('ing') && context.lexicon.noun(next.key) === undefined) {
    return (
      !beginsObject(next.next) &&
      (isBare || (next.pos === 'NOUN' && !hasPos(next.next, 'ADV', 'ADP', 'PART', 'SCONJ')))
    );
  }
  // A singular needs a determiner, so in "customer support is" the tagger's verb is a noun.
  if (next.pos === 'VERB')
    return (
      isBaseVerb(next, context) &&
      !takesBareVerb(first) &&
      !isCoordinated(first) &&
      !isIn(HUMAN_VERBS, next) &&
      !beginsObject(next.next) &&
      last.capital !== 'chosen'
    );
  if (next.pos === 'ADJ') return isBare && hasPos(next.next, 'NOUN');
  if (!hasPos(next, 'NOUN', 'PROPN')) return false;
  return (
    !isMistaggedVerb(first, next, context) &&
    (noun.cautions.includes('adjective') || !isSecondObject(first, next))
  );
}

/** "Teacher and student attitudes". */
function sharesHead(second: Word | undefined, context: Context): boolean {
  const noun = second && context.lexicon.noun(second.key);
  if (!second?.next || noun?.number !== 'singular') return false;
  return second.next.pos === 'NOUN' && !context.lexicon.noun(second.next.key);
}

function isBaseVerb(word: Word, { lexicon }: Context): boolean {
  return lexicon.vocabulary().isVerb(word.key) && !isIn(IRREGULAR_PASTS, word);
}

/** "Does the teacher work?", "let the user edit". */
function takesBareVerb(head: Word): boolean {
  const before = governor(head);
  return isDetermined(head) && (isIn(MODALS, before) || isFormIn(LETTING_VERBS, before));
}

function isCoordinated(head: Word): boolean {
  return /^(?:and|or)$/.test(governor(head)?.normal ?? '');
}

/** "The nurse works nights". */
function isMistaggedVerb(head: Word, word: Word, context: Context): boolean {
  const vocabulary = context.lexicon.vocabulary();
  if (word.capital === 'chosen') return false;
  if (vocabulary.isVerb(word.key))
    return (
      takesBareVerb(head) &&
      (!/^(?:see|make|made|have|had)/.test(governor(head)?.normal ?? '') || beginsObject(word.next))
    );
  if (!stemsOfSForm(word.key).some(vocabulary.isVerb)) return false;
  if (beginsObject(word.next) || /^(?:an?|each|every|this)$/.test(phraseStart(head).normal))
    return true;
  if (!isDetermined(head) || hasPos(governor(head), 'ADP', 'VERB', 'AUX')) return false;
  const rest = around(word, 'next');
  const end = rest.findIndex(
    (each) => hasPos(each, 'PUNCT', 'SCONJ', 'CCONJ', 'PRON', 'PART') || /^wh/.test(each.normal),
  );
  return !rest.slice(0, end < 0 ? undefined : end).some((each) => hasPos(each, 'VERB', 'AUX'));
}

function isSecondObject(head: Word, word: Word): boolean {
  return (
    isDetermined(head) &&
    isFormIn(GIVING_VERBS, governor(head)) &&
    (/[^s]s$/.test(word.normal) || isIn(MASS_NOUNS, word)) &&
    word.next?.normal !== 'to' &&
    !word.capital &&
    !beginsObject(word.next)
  );
}

function isAdjective({ first, last }: Phrase, noun: PersonNoun): boolean {
  if (noun.number === 'plural') return false;
  if (!noun.cautions.includes('adjective')) {
    // "Cleaner" and "stranger" are comparatives too.
    return (
      last.pos === 'ADJ' &&
      noun.word.endsWith('er') &&
      (last.next?.normal === 'than' || !isDetermined(first))
    );
  }
  const { next } = last;
  if (/^(?:,|and|or|but|\/)$/.test(next?.normal ?? '') && hasPos(next?.next, 'ADJ')) return true;
  if (
    hasPos(next, 'ADJ', 'NUM', 'X') &&
    !isIn(ADVERBIAL_NOUNS, next) &&
    hasPos(next?.next, 'NOUN', 'ADJ', 'PROPN')
  )
    return true;
  if (
    noun.category === 'nationality' &&
    /^(?:some|no|any|my|your|his|her)$/.test(first.previous?.normal ?? '')
  )
    return true;
  if (
    (hasPos(first.previous, 'ADV') && !isDetermined(first)) ||
    /^(?:more|most|less|least)$/.test(first.previous?.normal ?? '')
  )
    return true;
  if (isDetermined(first)) return /^ones?$/.test(next?.normal ?? '');
  const isLabel =
    !first.previous && (!next || next.normal === ':') && noun.category !== 'nationality';
  return (
    !isLabel &&
    (noun.category !== 'occupation' ||
      last.pos === 'ADJ' ||
      isIn(COPULAS, first.previous) ||
      first.previous?.normal === 'in')
  );
}
