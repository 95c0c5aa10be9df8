import { withoutAccents } from '../english/spelling';
import type { Candidate, Context } from './candidate';
import { ARTICLES } from './grammar-words';
import {
  givenName,
  isFirstName,
  isInitial,
  isOrdinary,
  isSurname,
  type NameRun,
} from './name-runs';
import { isDescribedAsPerson, isTreatedAsPerson } from './person-signs';
import {
  beginsObject,
  hasPos,
  around,
  isDeterminer,
  isPossessiveEnding,
  verbAfter,
  type Phrase,
} from './phrases';
import { PLACE_PREFIXES, THING_NAME_WORDS } from './sense-words';
import { isIn } from './word-set';
import type { Word } from './words';

/** Nothing where the words cannot be a person's name. */
export function judgeName(run: NameRun, context: Context): Candidate | undefined {
  const { words } = run;
  const phrase = { first: words[0], last: words.at(-1) ?? words[0] };
  const isHonoured = run.titles.some(({ title }) => !title.isNoun);
  if (!isHonoured && namesThing(run, context)) return undefined;
  const isAccepted =
    isHonoured || (!isIn(PLACE_PREFIXES, phrase.first) && isPersonsName(run, phrase, context));
  if (!isAccepted && !isPlausible(run, phrase, context)) return undefined;
  return { ...phrase, isAccepted, features: nameFeatures(run, context) };
}

function isPlausible({ words, titles }: NameRun, phrase: Phrase, context: Context): boolean {
  if (words.every((word) => isCode(word, context) || isInitial(word))) return false;
  if (words.some((word) => !isOrdinary(word, context) || isFirstName(word, context))) return true;
  if (titles.length > 0 || isTreatedAsPerson(phrase, context)) return true;
  if (words.length > 2 || phrase.first.capital !== 'chosen') return false;
  return !isDeterminer(phrase.first.previous) || words.some((word) => isSurname(word, context));
}

function namesThing({ words }: NameRun, context: Context): boolean {
  const [first, ...rest] = words;
  const isPersonsSurname = (word: Word) =>
    word === words.at(-1) &&
    words.length <= 2 &&
    (word === first || isFirstName(first, context)) &&
    isSurname(word, context);
  if (words.some((word) => isIn(THING_NAME_WORDS, word) && !isPersonsSurname(word))) return true;
  if (rest.length === 0)
    return (
      isThingName([first], context) && !isFirstName(first, context) && !isSurname(first, context)
    );
  return (
    isThingName(words, context) ||
    (isIn(PLACE_PREFIXES, first) && !/^(?:st|saint)\b/.test(first.normal)) ||
    (isThingName([first], context) && rest.every(isInitial))
  );
}

function isThingName(words: readonly Word[], { lexicon }: Context): boolean {
  return lexicon.vocabulary().isThingName(withoutAccents(words.map(({ key }) => key).join(' ')));
}

/** An acronym, or a word with a digit or an underscore in it. */
function isCode(word: Word, { isCaseless }: Context): boolean {
  return (
    /[\d_]|\.\p{Ll}|\p{Ll}\p{Lu}{2}/u.test(word.text) ||
    (!isCaseless && /^\p{Lu}{1,5}s?$/u.test(word.text) && !/^[IVX]+$/.test(word.text))
  );
}

function isPersonsName(run: NameRun, phrase: Phrase, context: Context): boolean {
  const { words, titles } = run;
  const { first, last } = phrase;
  if (isCode(first, context) || isCode(last, context) || words.every(isInitial)) return false;
  if (titles.length > 0)
    return !isOrdinary(first, context) || isFirstName(first, context) || isSurname(first, context);
  if (
    isIn(ARTICLES, first.previous) ||
    isIn(PLACE_PREFIXES, first.previous?.capital && first.previous)
  )
    return false;
  const isShown = isTreatedAsPerson(phrase, context) || isDescribedAsPerson(phrase, context);
  if (words.length === 1 && isCited(first, context)) return true;
  if (words.length === 1) return isLoneName(first, isShown, context);
  const rest = words.slice(1).filter((word) => word.capital && !isInitial(word));
  const oddWords = rest.filter(
    (word) => isOrdinary(word, context) && !isSurname(word, context) && !isFirstName(word, context),
  );
  if (isFirstName(first, context) || isInitial(first)) {
    if (oddWords.length === 0 && (!isOrdinary(first, context) || !isOrdinary(last, context)))
      return true;
    return (
      isShown ||
      (words.length === 2 &&
        (!isOrdinary(first, context) ||
          (isSurname(last, context) && context.lexicon.firstName(first.key)?.gender !== undefined)))
    );
  }
  if (isOrdinary(first, context) || oddWords.length > 0 || isThingName([first], context))
    return false;
  return (
    isShown ||
    (isSurname(last, context) && !isOrdinary(last, context)) ||
    (words.length === 2 && isFirstName(last, context)) ||
    (words.length <= 3 && actsAlone(phrase) && !context.isAboutComputers)
  );
}

function isLoneName(word: Word, isShown: boolean, context: Context): boolean {
  const phrase = { first: word, last: word };
  const isWord = isOrdinary(word, context);
  if (word.capital !== 'chosen' && isWord) {
    // "Mark the box", "Bill payments", against "Mark left".
    if (beginsObject(word.next)) return false;
    return (
      isShown ||
      (hasCommonUseAsName(word, context) && actsAlone(phrase) && !isThingName([word], context))
    );
  }
  if (context.lexicon.noun(word.key)?.cautions.includes('adjective'))
    return isShown && !hasPos(word.next, 'NOUN');
  if (isThingName([word], context))
    return (
      (isShown && isFirstName(word, context)) ||
      (isFirstName(word, context) && context.hasGenderedPronoun && actsAlone(phrase))
    );
  if (isShown) return !isWord || isFirstName(word, context) || isSurname(word, context);
  if (
    /^(?:in|at|near|into|across|throughout)$/.test(word.previous?.normal ?? '') &&
    !isPossessiveEnding(word.next)
  )
    return false;
  if (
    hasPos(word.next, 'NUM') ||
    (hasPos(word.next, 'NOUN') &&
      !word.next?.normal.endsWith('s') &&
      !hasCommonUseAsName(word, context))
  )
    return false;
  if (isFirstName(word, context))
    return (
      hasCommonUseAsName(word, context) ||
      !isWord ||
      actsAlone(phrase) ||
      context.hasGenderedPronoun
    );
  if (isSurname(word, context))
    return isWord
      ? actsAlone(phrase) && context.hasGenderedPronoun
      : actsAlone(phrase) || !/^(?:of|from|to)$/.test(word.previous?.normal ?? '');
  return (
    !isWord &&
    actsAlone(phrase) &&
    context.hasGenderedPronoun &&
    !/^(?:is|are)$/.test(word.next?.normal ?? '')
  );
}

/** "Okoro et al.", "(Okoro & Pop, 2019)". */
function isCited(word: Word, context: Context): boolean {
  if (isThingName([word], context) || (isOrdinary(word, context) && !isSurname(word, context)))
    return false;
  const end = around(word, 'next').find((each) => !each.capital && !/^[,&]$/.test(each.normal));
  if (end?.normal === 'et') return true;
  return (
    /^(?:19|20)\d\d$/.test(end?.normal ?? '') &&
    end?.previous?.normal === ',' &&
    /^[(;,&]$/.test(word.previous?.normal ?? '')
  );
}

function hasCommonUseAsName(word: Word, { lexicon }: Context): boolean {
  return lexicon.firstName(givenName(word))?.gender !== undefined;
}

/** Whether the words own something or are the subject of a verb. */
function actsAlone({ first, last }: Phrase): boolean {
  if (isPossessiveEnding(last.next)) return true;
  const verb = verbAfter(last);
  return (
    !hasPos(first.previous, 'ADP') && hasPos(verb, 'VERB', 'AUX') && !verb?.normal.endsWith('ing')
  );
}

export function nameFeatures({ words, titles }: NameRun, context: Context): Candidate['features'] {
  const title = titleOf(titles);
  // One word after a title is a surname: Dr Thomas may be a woman, and Mrs John Smith is one.
  const isSurnameOnly = titles.length > 0 && words.length === 1 && isSurname(words[0], context);
  const gender = isSurnameOnly ? undefined : context.lexicon.firstName(givenName(words[0]))?.gender;
  const isOverruled = title?.gender !== undefined && title.gender !== gender;
  return {
    kind: 'name',
    number: 'singular',
    ...(gender && !isOverruled && { ownGender: gender }),
    ...(title && { title }),
  };
}

/** "Professor" and "Captain" are left out: they are mentions, as their translation shows gender. */
export function titleOf(titles: NameRun['titles']): Candidate['features']['title'] {
  const kept = titles.filter(({ title }) => !title.isNoun || title.gender);
  const chosen = kept.find(({ title }) => title.gender) ?? kept.at(-1);
  if (!chosen) return undefined;
  const { gender } = chosen.title;
  return { start: chosen.word.start, end: chosen.word.end, ...(gender && { gender }) };
}
