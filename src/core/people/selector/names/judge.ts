import { withoutAccents } from '../../english/spelling';
import type { Vocabulary } from '../../english/vocabulary';
import { titleFeature, type Candidate, type Features } from '../candidate';
import type { Context } from '../context';
import { ARTICLES, COPULAS } from '../lists/grammar-words';
import { NAME_PARTICLES, PLACE_KINDS, PLACE_PREFIXES, THING_NAME_WORDS } from '../lists/name-words';
import { isDescribedAsPerson, isSpokenOfFamiliarly, isTreatedAsPerson } from '../person-signs';
import { hasPos, is, isIn, matches } from '../words/matching';
import { around, isDeterminer } from '../words/phrases';
import type { Word } from '../words/word';
import { isLoneName } from './lone-name';
import type { NameRun } from './runs';
import { actsAlone, hasGender, isFirstName, isInitial, isKnownName, isOnlyWord } from './traits';

/** Nothing where the words cannot be a person's name. */
export function judgeName(
  run: NameRun,
  context: Context,
  vocabulary: Vocabulary,
): Candidate | undefined {
  const hasHonorific = run.titles.some(({ title }) => !title.isNoun);
  if (!hasHonorific && namesThing(run, vocabulary)) return undefined;
  const isAccepted = hasHonorific || namesPerson(run, context);
  if (!isAccepted && !isPlausible(run, context)) return undefined;
  const features = nameFeatures(isAccepted ? run : { ...run, titles: [] });
  return { first: run.first, last: run.last, isAccepted, features };
}

function namesThing({ words, first, last }: NameRun, vocabulary: Vocabulary): boolean {
  if (first === last)
    return !isKnownName(first) && (first.entry.isThingName || isIn(THING_NAME_WORDS, first));
  // "Jane Hall" is no hall.
  const isPlainName = words.length === 2 && isFirstName(first) && last.entry.isSurname;
  if (!isPlainName && words.some((word) => isIn(THING_NAME_WORDS, word))) return true;
  if (isIn(PLACE_PREFIXES, first) && !matches(first, /^(?:st|saint)\b/)) return true;
  // "Washington D.C."
  if (first.entry.isThingName && words.slice(1).every(isInitial)) return true;
  return vocabulary.isThingName(withoutAccents(words.map(({ entry }) => entry.key).join(' ')));
}

function namesPerson(run: NameRun, context: Context): boolean {
  const { first, last, words, titles } = run;
  if (isCode(first, context) || isCode(last, context) || words.every(isInitial)) return false;
  if (isIn(PLACE_PREFIXES, first)) return false;
  if (titles.length > 0) return suitsOffice(run);
  if (isIn(ARTICLES, first.previous)) return false;
  if (isCalledPlace(last)) return false;
  // In a heading, any word can follow a role: "Teacher Grant Approved".
  const mayBeWord = context.isCaseless && words.every(({ entry }) => entry.isOrdinary);
  const isShown =
    isTreatedAsPerson(run) || (isDescribedAsPerson(run) && (!mayBeWord || isSetOff(run)));
  if (first === last)
    return isLoneName(first, isShown || (!mayBeWord && isSpokenOfFamiliarly(run)), context);
  return isFirstName(first) || isInitial(first)
    ? isShown || followsFirstName(run)
    : isUnknownFullName(run, isShown, context);
}

/** "Charlotte is a big city". */
function isCalledPlace({ next }: Word): boolean {
  if (!next || !isIn(COPULAS, next) || !isIn(ARTICLES, next.next)) return false;
  const head = around(next, 'next', 5).find(
    (word) => word.pos === 'NOUN' && !hasPos(word.next, 'NOUN'),
  );
  return isIn(PLACE_KINDS, head);
}

function isSetOff({ first, last }: NameRun): boolean {
  return (
    is(first.previous, ',', 'named', 'called') || is(last.next, ',') || isIn(COPULAS, last.next)
  );
}

/** "Professor Page", but not "Master Page" or "General Motors". */
function suitsOffice({ first, last, titles }: NameRun): boolean {
  if (!first.entry.isOrdinary || hasGender(first)) return true;
  const isPlainOffice = titles.some(({ word }) => word.entry.noun?.cautions.length === 0);
  const endsInName = !last.entry.isOrdinary && !last.entry.isThingName;
  return isPlainOffice && (isKnownName(first) || endsInName);
}

/** Whether the rest of a run that begins with a first name completes a person's name. */
function followsFirstName(run: NameRun): boolean {
  const { first, last, words } = run;
  const hasUnusualWord = !first.entry.isOrdinary || !last.entry.isOrdinary;
  if (hasUnusualWord && !hasWordInside(run)) return true;
  // "Jenna Marbles", "Rose Hill".
  return (
    words.length === 2 && (!first.entry.isOrdinary || (hasGender(first) && last.entry.isSurname))
  );
}

function isUnknownFullName(run: NameRun, isShown: boolean, context: Context): boolean {
  const { first, last, words } = run;
  // "Wang Fang": a given name from another language may spell an English word.
  if (isShown && words.length === 2 && first.entry.isSurname && !first.entry.isOrdinary)
    return true;
  if (first.entry.isOrdinary || first.entry.isThingName || hasWordInside(run)) return false;
  if (isShown || (last.entry.isSurname && !last.entry.isOrdinary)) return true;
  // The family name may come first.
  if (words.length === 2 && isFirstName(last)) return true;
  return words.length <= 3 && actsAlone(run) && !context.isAboutComputers;
}

function hasWordInside({ words }: NameRun): boolean {
  const isByParticle = (word: Word) =>
    isIn(NAME_PARTICLES, word) || isIn(NAME_PARTICLES, word.previous);
  return words
    .slice(1)
    .some((word) => word.capital && !isInitial(word) && isOnlyWord(word) && !isByParticle(word));
}

function isPlausible(run: NameRun, context: Context): boolean {
  const { words, first, titles } = run;
  if (words.every((word) => isCode(word, context) || isInitial(word))) return false;
  if (words.some((word) => !word.entry.isOrdinary || isFirstName(word))) return true;
  if (titles.length > 0 || isTreatedAsPerson(run)) return true;
  // A nickname can be any word.
  if (words.length > 2 || first.capital !== 'chosen') return false;
  return !isDeterminer(first.previous) || words.some(isKnownName);
}

/** An acronym or an identifier. Roman numerals are neither: "Henry VIII". */
function isCode(word: Word, { isCaseless }: Context): boolean {
  const { text } = word;
  if (/[\d_]|\.\p{Ll}|\p{Ll}\p{Lu}{2}/u.test(text)) return true;
  if (isNameInCapitals(word)) return false;
  return !isCaseless && /^\p{Lu}{1,5}s?$/u.test(text) && !/^[IVX]+$/.test(text);
}

/** A speaker's label, "JOHN:", and a surname as forms and contracts write it: "Ann SMITH". */
function isNameInCapitals(word: Word): boolean {
  const { previous, next, entry, text } = word;
  if (entry.isThingName || text.length < 3) return false;
  if (!previous && is(next, ':')) return hasGender(word);
  if (previous?.capital && isFirstName(previous)) return entry.isSurname;
  return text.length > 3 && hasGender(word) && !entry.isOrdinary;
}

/** "Mr and Mrs Okoro" are two people, and a bare "Okoro" may be either. */
function isSharedTitle({ previous }: Word): boolean {
  const other = previous?.previous?.entry.title;
  return is(previous, 'and', '&', 'or', '/') && other?.gender !== undefined && !other.isNoun;
}

/** "Professor" and "Captain" are no titles here but mentions, as their translation shows gender. */
function nameFeatures({ first, last, titles }: NameRun): Features {
  const chosen =
    titles.find(({ title }) => title.gender) ?? titles.findLast(({ title }) => !title.isNoun);
  const gender = first.entry.firstName?.gender;
  // Dr Thomas may be a woman, and Mrs John Smith is one.
  const isSurnameOnly = titles.length > 0 && first === last && first.entry.isSurname;
  const isOverruled = (chosen?.title.gender ?? gender) !== gender;
  if (chosen && isSharedTitle(chosen.word)) {
    const number = is(chosen.word.previous, 'and', '&') ? 'plural' : 'singular';
    return {
      kind: 'name',
      number,
      title: titleFeature(chosen.word, { ...chosen.title, gender: undefined }),
    };
  }
  return {
    kind: 'name',
    number: 'singular',
    ...(gender && !isSurnameOnly && !isOverruled && { ownGender: gender }),
    ...(chosen && { title: titleFeature(chosen.word, chosen.title) }),
  };
}
