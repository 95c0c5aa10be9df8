import type { PersonNoun } from '../../english/nouns';
import { nounFeatures, titleFeature, unlistedFeatures, type Candidate } from '../candidate';
import type { Context } from '../context';
import { THING_NAME_WORDS } from '../lists/name-words';
import { THINGS_WITH_PERSON_ENDINGS } from '../lists/sense-words';
import { endsInS, hasPos, is, isFormIn, isIn, matches } from '../words/matching';
import { isDetermined, isPossessiveEnding, phraseStart } from '../words/phrases';
import type { Word } from '../words/word';
import { isUsedAsAdjective } from './as-adjective';
import { isUsedAsModifier } from './as-modifier';
import { isUsedAsVerb } from './as-verb';
import type { NounMatch } from './match';
import { hasLivingSense, isPlainThing } from './sense';

const ONE_FORM_FOR_BOTH_NUMBERS =
  /(?:ese|swiss|sheep|deer|moose|fish|swine|bison|offspring|samurai)$/;
const PERSON_ENDING =
  /..(?:[eo]r|ist|ian|ant|(?<!m)ent|ee|m[ae]n|(?<!n)ess|eur|ite|crat|path|phile|phobe|naut|smith|wright|wife|wives|boy|girl|star|aire|holic)s?$/;

/** Nothing where there is no doubt that the word is a thing. */
export function judgeNoun(
  found: NounMatch,
  precedesName: boolean,
  context: Context,
): Candidate | undefined {
  const match = { ...found, noun: withoutLooseGender(withNumberInContext(found)) };
  const { first, last, noun } = match;
  const title = honorificBefore(first);
  const isAccepted =
    title !== undefined || (precedesName && introducesName(match)) || namesSomebody(match, context);
  const isParticiple =
    noun.word.endsWith('ed') && noun.cautions.includes('adjective') && !is(first.previous, 'the');
  if (!isAccepted && (isParticiple || isPlainThing(match, context))) return undefined;
  return { first, last, isAccepted, features: { ...nounFeatures(noun), ...(title && { title }) } };
}

/** A word that no list has, but that ends as words for people do, or is in no dictionary. */
export function unlistedNoun(word: Word, context: Context): Candidate | undefined {
  const isHead = word.pos === 'NOUN' && !hasPos(word.next, 'NOUN');
  if (!isHead || word.entry.verbForm || isFormIn(THINGS_WITH_PERSON_ENDINGS, word))
    return undefined;
  const isUnknown = !word.entry.isOrdinary && !context.isAboutComputers && isDetermined(word);
  if (!isUnknown && !matches(word, PERSON_ENDING)) return undefined;
  return { first: word, last: word, isAccepted: false, features: unlistedFeatures(word) };
}

function namesSomebody(match: NounMatch, context: Context): boolean {
  if (isAcronym(match, context) || isDegree(match) || isInProperName(match)) return false;
  if (match.isMended && !suitsTypo(match, context)) return false;
  // The tagger is often wrong about just these words, so their neighbours count for more.
  const isHead =
    isPossessiveEnding(match.last.next) ||
    !(isUsedAsVerb(match) || isUsedAsModifier(match) || isUsedAsAdjective(match));
  return isHead && hasLivingSense(match, context);
}

/** "Madam President", "Mr Speaker". */
function honorificBefore({ previous, capital }: Word) {
  const title = previous?.entry.title;
  if (!capital || !previous?.capital || !title || title.isNoun) return undefined;
  return titleFeature(previous, title);
}

/** "Professor Okoro" and "my friend Ana", but not "to coach Ana" or "the young Ana". */
function introducesName({ first, noun, isAlsoVerb }: NounMatch): boolean {
  if (first.capital && first.entry.title) return true;
  if (noun.cautions.includes('mostly-thing')) return false;
  if (noun.cautions.includes('adjective'))
    return noun.category === 'occupation' && first.pos !== 'ADJ';
  const mayBeVerb = isAlsoVerb && (first.pos === 'VERB' || is(first.previous, 'to'));
  return !mayBeVerb || isDetermined(first);
}

function withNumberInContext({ first, last, noun }: NounMatch): PersonNoun {
  if (!ONE_FORM_FOR_BOTH_NUMBERS.test(noun.word)) return noun;
  const isCounted = hasPos(first.previous, 'NUM') && !is(first.previous, 'one', '1');
  const isPlural =
    isCounted ||
    is(phraseStart(first), 'these', 'those', 'many', 'several') ||
    is(last.next, 'are', 'were', 'have');
  return isPlural ? { ...noun, number: 'plural' } : noun;
}

/** "Guys" is said to women too. */
function withoutLooseGender(noun: PersonNoun): PersonNoun {
  return /^(?:guys|dudes)$/.test(noun.word) ? { ...noun, gender: undefined } : noun;
}

/** "A CAT scan" and "8 GB of RAM", but not "the CEO". */
function isAcronym({ first, noun }: NounMatch, { isCaseless }: Context): boolean {
  const mayBeThing = noun.category === 'animal' || noun.cautions.length > 0;
  return mayBeThing && !isCaseless && /^[A-Z]{2,4}$/.test(first.text);
}

/** "Bachelor of Science", "a master's degree". */
function isDegree({ last }: NounMatch): boolean {
  return (
    is(last, 'bachelor', 'master') &&
    is(last.next?.next, 'arts', 'science', 'laws', 'business', 'degree', 'thesis')
  );
}

/** "Watchmen (2009)", "the Gilmore Girls", "Mother's Day". */
function isInProperName({ first, last, noun }: NounMatch): boolean {
  if (first.capital !== 'chosen' || noun.category === 'nationality') return false;
  if (is(last.next, '(') && matches(last.next?.next, /^\d{4}$/)) return true;
  const owned = isPossessiveEnding(last.next) ? last.next?.next : undefined;
  if (owned?.capital === 'chosen' && isIn(THING_NAME_WORDS, owned)) return true;
  const followsName = first.previous?.capital === 'chosen' && first.previous.pos === 'PROPN';
  return followsName && noun.number === 'plural' && noun.category !== 'occupation';
}

/** Jargon and names are unknown words too, so the place has to suit a person. */
function suitsTypo({ first }: NounMatch, context: Context): boolean {
  if (context.isAboutComputers && !context.hasGenderedPronoun) return false;
  return isDetermined(first) || endsInS(first);
}
