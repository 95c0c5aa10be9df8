import type { EnglishLexicon } from '../english/lexicon';
import { isPlainPerson, type PersonNoun } from '../english/nouns';
import { createTypoFinder } from '../english/typos';
import { stemsOfSForm } from '../english/vocabulary';
import { nounFeatures, type Candidate, type Context } from './candidate';
import { FUNCTION_WORDS } from './grammar-words';
import { isIn } from './word-set';
import { hasLivingSense } from './noun-sense';
import { isUsedAsHead } from './noun-use';
import { around, hasPos, isDetermined, phraseStart, type Phrase } from './phrases';
import type { Word } from './words';

export interface NounMatch extends Phrase {
  noun: PersonNoun;
  isMended?: boolean;
}

/** The longest listed noun that begins at a word and runs over free words only. */
export type NounMatcher = (first: Word, isFree: (word: Word) => boolean) => NounMatch | undefined;

/** With these a compound describes something else: "multi-user", "anti-immigrant". */
const DESCRIBING_PREFIX =
  /^(?:multi|single|per|anti|pro|all|cross|inter|one|two|three|\d+|.* to) \S+$/;
const PERSON_ENDING = /(?:[eo]r|ist|ian|ant|ent|ee|man|men|ess|eur|ite|crat|path|phile)s?$/;

export function createNounMatcher(lexicon: EnglishLexicon): NounMatcher {
  const beginnings = new Set(
    lexicon.nouns.flatMap(({ word }) => word.match(/^[^ -]+(?=[ -])/) ?? []),
  );
  let findTypo: ReturnType<typeof createTypoFinder> | undefined;
  return (first, isFree) => {
    if (isIn(FUNCTION_WORDS, first) || !/^[\p{L}\d]/u.test(first.key)) return undefined;
    const following = beginnings.has(first.key.replace(/ .*/, '')) ? around(first, 'next', 3) : [];
    const words = [first, ...following];
    for (let last; (last = words.at(-1)); words.pop()) {
      const noun = words.every(isFree) && lexicon.noun(words.map(({ key }) => key).join(' '));
      if (noun) return { first, last, noun };
    }
    const head = compoundHead(first, lexicon);
    if (head) return { first, last: first, noun: head };
    if (!couldBeTypo(first, lexicon)) return undefined;
    const noun = (findTypo ??= createTypoFinder(lexicon.nouns))(first.key);
    return noun && { first, last: first, noun, isMended: true };
  };
}

/** "Ex-president", "actor-director", "hair-dresser". */
function compoundHead({ key, text }: Word, lexicon: EnglishLexicon): PersonNoun | undefined {
  const space = key.lastIndexOf(' ');
  if (space < 0 || DESCRIBING_PREFIX.test(key) || /[._]/.test(text)) return undefined;
  const closed = lexicon.noun(key.replaceAll(' ', ''));
  if (closed) return closed;
  const head = lexicon.noun(key.slice(space + 1));
  if (!head || head.category === 'animal') return undefined;
  const isAfterPerson =
    /^(?:ex|co|vice|then|non) /.test(key) || isPlainPerson(lexicon.noun(key.slice(0, space)));
  const isSurelyPerson = head.cautions.length === 0 || head.category === 'nationality';
  return isSurelyPerson || isAfterPerson ? head : undefined;
}

function couldBeTypo({ key, capital }: Word, lexicon: EnglishLexicon): boolean {
  const vocabulary = lexicon.vocabulary();
  if (capital === 'chosen' || vocabulary.isOrdinary(key) || vocabulary.isLookalike(key))
    return false;
  if (lexicon.firstName(key) || vocabulary.isSurname(key) || vocabulary.isThingName(key))
    return false;
  // Jargon makes such words freely from verbs: "scraper", "debouncer".
  const stem = /^(.{3,})ers?$/.exec(key)?.[1];
  return (
    stem === undefined ||
    ![stem, `${stem}e`].some((each) => vocabulary.isVerb(each) && !lexicon.noun(`${stem}or`))
  );
}

/** `following` is the name that comes next, if one does. */
export function judgeNoun(match: NounMatch, context: Context, following?: Candidate): Candidate {
  const { first, last } = match;
  const noun = withNumberInContext(match);
  if (following?.isAccepted && introducesName(match, context)) {
    return { first, last, isAccepted: true, features: nounFeatures(noun) };
  }
  const isAccepted =
    !isAcronym(match, context) &&
    !isInProperName(match) &&
    (!match.isMended || isLikelyTypo(match, context)) &&
    isUsedAsHead(match, noun, context) &&
    hasLivingSense(match, noun, context);
  return { first, last, isAccepted, features: nounFeatures(noun) };
}

/** "Professor Okoro" and "my friend Ana", but not "to coach Ana" or "the young Ana". */
function introducesName({ first, noun }: NounMatch, { lexicon }: Context): boolean {
  if (first.capital && lexicon.title(first.key)) return true;
  if (noun.cautions.includes('mostly-thing')) return false;
  if (noun.cautions.includes('adjective'))
    return noun.category === 'occupation' && first.pos !== 'ADJ';
  return (
    !lexicon.vocabulary().isVerb(noun.lemma) ||
    isDetermined(first) ||
    (first.pos !== 'VERB' && first.previous?.normal !== 'to')
  );
}

/** "Sheep" and "Chinese" have one form for both numbers. */
function withNumberInContext({ first, last, noun }: NounMatch): PersonNoun {
  if (!/(?:ese|swiss|sheep|deer|moose|fish|swine|bison|offspring|samurai)$/.test(noun.word))
    return noun;
  const opening = phraseStart(first);
  const isPlural =
    /^(?:these|those|many|several)$/.test(opening.normal) ||
    (first.previous?.pos === 'NUM' && !/^(?:one|1)$/.test(first.previous.normal)) ||
    /^(?:are|were|have)$/.test(last.next?.normal ?? '');
  return isPlural ? { ...noun, number: 'plural' } : noun;
}

/** "A CAT scan" and "8 GB of RAM", but not "the CEO". */
function isAcronym({ first, noun }: NounMatch, { isCaseless }: Context): boolean {
  return (
    !isCaseless &&
    /^[A-Z]{2,4}$/.test(first.text) &&
    (noun.category === 'animal' || noun.cautions.length > 0)
  );
}

/** A word that no list has, but that ends as words for people do. */
export function unlistedNoun(word: Word, { lexicon }: Context): Candidate | undefined {
  const isNoun = hasPos(word, 'NOUN') && !hasPos(word.next, 'NOUN');
  if (
    !isNoun ||
    word.key.length < 5 ||
    [word.key, ...stemsOfSForm(word.key)].some(lexicon.vocabulary().isVerb) ||
    !PERSON_ENDING.test(word.key) ||
    /(?:ment|ness)s?$/.test(word.key)
  )
    return undefined;
  return {
    first: word,
    last: word,
    isAccepted: false,
    features: { kind: 'unlisted', number: guessNumber(word) },
  };
}

export function guessNumber({ key }: Word): 'singular' | 'plural' {
  return /(?:[^siu]s|men|people|folk)$/.test(key) ? 'plural' : 'singular';
}

/** "The Gilmore Girls", "Bachelor of Science", "Watchmen (2009)". */
function isInProperName({ first, last, noun }: NounMatch): boolean {
  if (
    /^(?:bachelor|master)$/.test(noun.lemma) &&
    /^(?:of (?:arts|science|laws|business)|'s (?:degree|thesis))/.test(
      around(last, 'next', 2)
        .map(({ key }) => key)
        .join(' '),
    )
  )
    return true;
  if (first.capital !== 'chosen' || noun.category === 'nationality') return false;
  if (last.next?.normal === '(' && /^\d{4}$/.test(last.next.next?.normal ?? '')) return true;
  return (
    noun.number === 'plural' &&
    noun.category !== 'occupation' &&
    first.previous?.capital === 'chosen' &&
    first.previous.pos === 'PROPN'
  );
}

/** Jargon and names are unknown words too, so the place has to suit a person. */
function isLikelyTypo({ first, noun }: NounMatch, context: Context): boolean {
  if (context.isAboutComputers && !context.hasGenderedPronoun) return false;
  return isDetermined(first) || (noun.number === 'plural' && first.key.endsWith('s'));
}
