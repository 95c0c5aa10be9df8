import type { EnglishLexicon } from '../english/lexicon';
import type { PersonNoun } from '../english/nouns';
import { createTypoFinder } from '../english/typos';
import { nounFeatures, type Candidate, type Context } from './candidate';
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

/** Before a hyphen these leave a person a person: "ex-president", but not "multi-user". */
const PERSON_PREFIX =
  /^(?:ex|co|vice|non|sub|step|half|great|grand|fellow|then|would be|under|arch|deputy|assistant|super|\S+ year old) /;
const PERSON_ENDING = /(?:[eo]r|ist|ian|ant|ent|ee|man|men|ess|eur|ite|crat|path|phile)s?$/;

export function createNounMatcher(lexicon: EnglishLexicon): NounMatcher {
  const beginnings = new Set(
    lexicon.nouns.flatMap(({ word }) => word.match(/^[^ -]+(?=[ -])/) ?? []),
  );
  let findTypo: ReturnType<typeof createTypoFinder> | undefined;
  return (first, isFree) => {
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

/** "Ex-president", "actor-director". */
function compoundHead({ key }: Word, lexicon: EnglishLexicon): PersonNoun | undefined {
  const space = key.lastIndexOf(' ');
  if (space < 0) return undefined;
  const head = lexicon.noun(key.slice(space + 1));
  const front = lexicon.noun(key.slice(0, space));
  if (!head || head.cautions.includes('mostly-thing')) return undefined;
  return PERSON_PREFIX.test(key) || front?.category === head.category ? head : undefined;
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
    (!match.isMended ||
      isDetermined(first) ||
      (noun.number === 'plural' && !context.isAboutComputers)) &&
    isUsedAsHead(match, noun, context) &&
    hasLivingSense(match, noun, context);
  return { first, last, isAccepted, features: nounFeatures(noun) };
}

/** "Professor Okoro" and "my friend Ana", but not "to coach Ana" or "the young Ana". */
function introducesName({ first, noun }: NounMatch, { lexicon }: Context): boolean {
  if (first.capital && lexicon.title(first.key)) return true;
  if (noun.cautions.includes('adjective') || noun.cautions.includes('mostly-thing')) return false;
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
export function unlistedNoun(word: Word): Candidate | undefined {
  const isNoun = hasPos(word, 'NOUN') && !hasPos(word.next, 'NOUN');
  if (
    !isNoun ||
    word.key.length < 5 ||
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
