import { withoutAccents } from '../../english/spelling';
import type { Vocabulary } from '../../english/vocabulary';
import { titleFeature, type Candidate, type Features } from '../candidate';
import type { Context } from '../context';
import { ARTICLES } from '../lists/grammar-words';
import { PLACE_PREFIXES, THING_NAME_WORDS } from '../lists/name-words';
import { isDescribedAsPerson, isTreatedAsPerson } from '../person-signs';
import { isIn, matches } from '../words/matching';
import { isDeterminer } from '../words/phrases';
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
  const isShown = isTreatedAsPerson(run) || isDescribedAsPerson(run);
  if (first === last) return isLoneName(first, isShown, context);
  return isFirstName(first) || isInitial(first)
    ? isShown || followsFirstName(run)
    : isUnknownFullName(run, isShown, context);
}

/** "Professor Page", but not "Master Page" or "General Motors". */
function suitsOffice({ first, titles }: NameRun): boolean {
  if (!first.entry.isOrdinary || hasGender(first)) return true;
  const isPlainOffice = titles.some(({ word }) => word.entry.noun?.cautions.length === 0);
  return isPlainOffice && isKnownName(first);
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
  if (first.entry.isOrdinary || first.entry.isThingName || hasWordInside(run)) return false;
  if (isShown || (last.entry.isSurname && !last.entry.isOrdinary)) return true;
  // The family name may come first.
  if (words.length === 2 && isFirstName(last)) return true;
  return words.length <= 3 && actsAlone(run) && !context.isAboutComputers;
}

function hasWordInside({ words }: NameRun): boolean {
  return words.slice(1).some((word) => word.capital && !isInitial(word) && isOnlyWord(word));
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
function isCode({ text }: Word, { isCaseless }: Context): boolean {
  if (/[\d_]|\.\p{Ll}|\p{Ll}\p{Lu}{2}/u.test(text)) return true;
  return !isCaseless && /^\p{Lu}{1,5}s?$/u.test(text) && !/^[IVX]+$/.test(text);
}

/** "Professor" and "Captain" are no titles here but mentions, as their translation shows gender. */
function nameFeatures({ first, last, titles }: NameRun): Features {
  const chosen =
    titles.find(({ title }) => title.gender) ?? titles.findLast(({ title }) => !title.isNoun);
  const gender = first.entry.firstName?.gender;
  // Dr Thomas may be a woman, and Mrs John Smith is one.
  const isSurnameOnly = titles.length > 0 && first === last && first.entry.isSurname;
  const isOverruled = (chosen?.title.gender ?? gender) !== gender;
  return {
    kind: 'name',
    number: 'singular',
    ...(gender && !isSurnameOnly && !isOverruled && { ownGender: gender }),
    ...(chosen && { title: titleFeature(chosen.word, chosen.title) }),
  };
}
