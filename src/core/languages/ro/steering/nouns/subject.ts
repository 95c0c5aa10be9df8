import { distance } from 'fastest-levenshtein';
import type { Gender } from '../../../../gender';
import { sliceSpan } from '../../../../text/span';
import { wordSet } from '../../../../text/word-set';
import { spanning, type Draft } from '../../../../translation/draft';
import type { SteeredPerson } from '../../../../translation/steering';
import { findWhole, isCapitalised, withoutAccents, type Word } from '../../../../translation/words';
import { readAdjective } from '../../inflection/common-adjectives';
import { agreeingWith, ALL_FEATURES, type Noun, type NounPair } from '../../inflection/noun';
import { createTitledNoun } from '../../inflection/noun-phrase';
import type { Romanian } from '../../lexicon';
import { TRUSTED_ENDING, type GuessedReading } from '../../lexicon/guess';
import type { Role, Sense } from '../../lexicon/roles';
import { chooseReading } from './choose-reading';
import { findForm, linkedPhrase, samePair } from './locate';

/** A person whose rendering is ours to decide. */
export interface Subject {
  person: SteeredPerson;
  /** The gender to show: the person's own, or the default. */
  gender: Gender;
  /** The gender of the words that agree, which for "victima" is not the person's. */
  agreeing: Gender;
  /** The noun to write. A name has none, nor has a word that nothing could be made of. */
  pair?: NounPair;
  /** The nouns that may stay if the model wrote one. */
  accepted: readonly NounPair[];
}

/** English words for people that Romanian has borrowed for things. */
const BORROWED = wordSet(`agent browser client controller driver editor handler host manager master
  monitor player printer provider reader router runner scanner server worker wrapper`);

const DOER = /(?:er|or|ist|ian|ee|ess)$/;

/** Decides from the plain translation what each person is to be called, if anything is to change. */
export function subjectOf(
  person: SteeredPerson,
  others: readonly SteeredPerson[],
  source: string,
  plain: Draft,
  language: Romanian,
): Subject | undefined {
  if (person.kind === 'name') {
    const gender = person.gender === 'ambiguous' ? 'masculine' : person.gender;
    return { person, gender, agreeing: gender, accepted: [] };
  }
  if (isPartOfName(person, plain)) return undefined;
  const role = roleOf(person, language);
  const phrase = linkedPhrase(plain, person);
  if (!role) return guessedSubject(person, phrase, plain, language);

  const [first] = role.senses;
  // A tag asks for a word that shows gender, so "gardă" does not do where "paznică" exists.
  const senses = role.senses.filter(
    ({ status }) => status !== 'fixed' || !person.chosen || first.status === 'fixed',
  );
  const seen = findForm(plain, person, senses, others, language)?.reading;
  const sense = seen && senses.find((each) => samePair(each, seen.pair));
  if (sense) {
    const isGeneric = person.gender === 'ambiguous' && !person.undecided;
    return subject(person, isGeneric ? seen.gender : genderOf(person, sense), sense, senses);
  }
  const [head] = phrase;
  const misspelt = head && senses.find((each) => isMisspelling(head.text, each, language));
  if (misspelt) return subject(person, genderOf(person, misspelt), misspelt, senses);
  // "The baker" is a noun whatever the model made of it.
  const isOpenTrade =
    person.undecided && person.category === 'occupation' && !BORROWED.has(person.lemma);
  const hasArticle = /\b(?:the|an?) $/i.test(source.slice(0, person.start));
  const isLost = isOpenTrade && hasArticle && language.readingsOf(head?.text ?? '').length === 0;
  if (person.chosen || isLost || isUnsound(person, head?.text ?? '', language)) {
    return subject(person, genderOf(person, first), first, senses);
  }
  return guessedSubject(person, phrase, plain, language);
}

/** A word for nobody in particular may be no person at all, so it is respelt at the most. */
export function canStandIn({ person, pair }: Subject): boolean {
  const isGeneric = person.gender === 'ambiguous' && !person.undecided;
  return person.kind === 'name' || (pair !== undefined && !isGeneric);
}

/** The model copied a capitalised word, as in "Big Brother". */
function isPartOfName({ text, start, chosen }: SteeredPerson, plain: Draft): boolean {
  return !chosen && start > 0 && isCapitalised(text) && findWhole(plain.text, text).length > 0;
}

function roleOf({ kind, lemma, number }: SteeredPerson, language: Romanian): Role | undefined {
  const singular = kind === 'unlisted' && number === 'plural' ? lemma.replace(/s$/i, '') : lemma;
  return language.roleOf(singular) ?? language.roleOf(lemma);
}

function genderOf(person: SteeredPerson, sense: Sense): Gender {
  return person.gender === 'ambiguous' ? sense.defaultGender : person.gender;
}

function subject(
  person: SteeredPerson,
  gender: Gender,
  pair: NounPair,
  accepted: readonly NounPair[],
): Subject {
  return { person, gender, agreeing: agreeingWith(pair[gender], person), pair, accepted };
}

function isMisspelling(word: string, pair: NounPair, language: Romanian): boolean {
  if (word.length < 6 || language.readingsOf(word).length > 0) return false;
  const written = withoutAccents(word.toLowerCase());
  return ALL_FEATURES.filter((features) => features.case !== 'vocative').some((features) =>
    [pair.masculine, pair.feminine].some((noun) => {
      const form = withoutAccents(noun.form(features));
      return form.startsWith(written.slice(0, 3)) && distance(form, written) <= word.length / 5;
    }),
  );
}

/** Whether the model's word for an untagged person is no other sense, but simply wrong. */
function isUnsound(person: SteeredPerson, written: string, language: Romanian): boolean {
  const { category, gender, ownGender, number, undecided } = person;
  const english = person.lemma.toLowerCase();
  const opensLike = (length: number) =>
    withoutAccents(written.toLowerCase()).startsWith(english.slice(0, Math.max(4, length)));
  // A pronoun or a title has shown that this is a person, and the lexicon has their words.
  const isSurelyPerson = gender !== 'ambiguous' && !ownGender;
  if (language.readingsOf(written).length > 0) {
    // Another role that looks like the English word is a false friend: "cleric" for "clerk".
    return opensLike(4) || (isSurelyPerson && category === 'occupation');
  }
  if (isSurelyPerson) return true;
  const isNoun = language.guessReadings(written).some(({ features }) => features.number === number);
  if (!isNoun || BORROWED.has(english)) return false;
  const isDoer = category === 'occupation' || category === 'animal' || DOER.test(english);
  if (isDoer && opensLike(english.length - 2)) return true;
  return category === 'occupation' && (undecided || ownGender !== undefined);
}

/** Takes the model's own word as the noun, and finds its other gender from its ending. */
function guessedSubject(
  person: SteeredPerson,
  phrase: readonly Word[],
  plain: Draft,
  language: Romanian,
): Subject | undefined {
  const { gender, chosen } = person;
  if (gender === 'ambiguous') return undefined;
  const [head] = phrase;
  const guesses = head ? language.guessReadings(head.text) : [];
  const likeliest = guesses.filter(
    ({ confidence }) => confidence > (guesses[0]?.confidence ?? 0) - 0.3,
  );
  const guess = head && chooseReading(likeliest, person.number, plain.text.slice(0, head.start));
  if (!head || !guess || (!chosen && guess.confidence < 0.8)) {
    return chosen ? { person, gender, agreeing: gender, accepted: [] } : undefined;
  }
  const isPhrase = /\s/.test(person.text) && guess.pair.status !== 'fixed';
  const rest = isPhrase ? spanning(phrase.slice(1)) : undefined;
  const pair = withRest(trusted(guess), rest ? sliceSpan(plain.text, rest) : '');
  return subject(person, gender, pair, [pair]);
}

function trusted({ pair, gender, confidence }: GuessedReading): NounPair {
  if (confidence >= TRUSTED_ENDING || gender === 'feminine') return pair;
  const { masculine } = pair;
  return { status: 'disputed', masculine, feminine: createTitledNoun('doamnă', masculine) };
}

/** Adds the words that follow the head, of which a first adjective agrees with it. */
function withRest(pair: NounPair, rest: string): NounPair {
  if (!rest) return pair;
  const [first = '', ...others] = rest.split(' ');
  const extend = (noun: Noun): Noun => ({
    ...noun,
    withoutTitle: noun.withoutTitle && extend(noun.withoutTitle),
    form(features) {
      const gender = agreeingWith(noun.withoutTitle ?? noun, features);
      const likePlural = gender === 'feminine' && features.case === 'oblique';
      const number = likePlural ? 'plural' : features.number;
      const adjective = readAdjective(first)?.inflect({ gender, number });
      return [noun.form(features), adjective ?? first, ...others].join(' ');
    },
  });
  return {
    status: pair.status,
    masculine: extend(pair.masculine),
    feminine: extend(pair.feminine),
  };
}
