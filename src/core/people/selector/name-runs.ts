import type { Title } from '../english/lexicon';
import { withoutAccents } from '../english/spelling';
import type { Context } from './candidate';
import { FUNCTION_WORDS, IRREGULAR_PASTS } from './grammar-words';
import { isTreatedAsPerson } from './person-signs';
import { beginsObject, hasPos, isDetermined } from './phrases';
import { NAME_PARTICLES, SOCIAL_VERBS, THING_NAME_WORDS } from './sense-words';
import { isFormIn, isIn } from './word-set';
import type { Word } from './words';

/** Words in a row that are written like a name, after any titles and roles. */
export interface NameRun {
  words: [Word, ...Word[]];
  titles: { word: Word; title: Title }[];
}

const LONGEST_RUN = 8;

export function findNameRuns(words: readonly Word[], context: Context): NameRun[] {
  const runs: NameRun[] = [];
  let run: Word[] = [];
  let titles: NameRun['titles'] = [];
  const close = () => {
    const [first, ...rest] = run;
    if (first) runs.push({ words: [first, ...rest], titles });
    [run, titles] = [[], []];
  };
  for (const word of words) {
    const title = titleAt(word, context);
    if (title && !endsName(word, run, context)) {
      if (run.length > 0) close();
      titles = [...titles.slice(-2), { word, title }];
    } else if (isRoleBeforeName(word, run, titles, context)) close();
    else if (run.length < LONGEST_RUN && isNamePart(word, run, titles.length > 0, context))
      run.push(word);
    else close();
  }
  close();
  return runs;
}

function titleAt(word: Word, { lexicon, isCaseless }: Context): Title | undefined {
  const title = lexicon.title(word.key);
  if (!title || !word.next || !/^\p{L}/u.test(word.next.text)) return undefined;
  const isWrittenAsTitle = word.capital !== undefined || /^(?:mrs?|dr)$/.test(title.word);
  if (!isWrittenAsTitle || (word.text === 'MS' && !isCaseless)) return undefined;
  return word.next.capital || isCaseless || isIn(NAME_PARTICLES, word.next) ? title : undefined;
}

/** "King" in "Martin Luther King Jr." is no title. */
function endsName(word: Word, run: readonly Word[], context: Context): boolean {
  const [first] = run;
  return (
    first !== undefined &&
    isFirstName(first, context) &&
    !context.lexicon.vocabulary().isThingName(first.key) &&
    context.lexicon.vocabulary().isSurname(word.key)
  );
}

/** "Director" in "Acme Director Jane Okoro", but not "Baker" in "Jane Baker". */
function isRoleBeforeName(
  word: Word,
  run: readonly Word[],
  titles: NameRun['titles'],
  context: Context,
): boolean {
  const noun = context.lexicon.noun(word.key);
  if (!noun) return false;
  const isAlsoName = context.lexicon.vocabulary().isSurname(word.key) || isFirstName(word, context);
  const [first] = run;
  if (first) return !isAlsoName && (!isFirstName(first, context) || noun.category !== 'animal');
  if (titles.length > 0) return !isAlsoName && noun.category !== 'animal';
  if (context.lexicon.title(word.key) && noun.gender) return true;
  // "Baker said" has no article, so it is not about a baker.
  if (
    isAlsoName &&
    noun.number === 'singular' &&
    !context.isCaseless &&
    word.capital &&
    !isDetermined(word) &&
    hasPos(word.next, 'VERB')
  )
    return false;
  return (
    !isAlsoName ||
    word.capital !== 'chosen' ||
    (noun.category === 'nationality' && !isFirstName(word, context))
  );
}

function isNamePart(
  word: Word,
  run: readonly Word[],
  hasTitle: boolean,
  context: Context,
): boolean {
  const follows = run.length > 0 || hasTitle;
  if (!word.capital) {
    if (follows && isIn(NAME_PARTICLES, word))
      return (
        word.next?.capital !== undefined ||
        (isIn(NAME_PARTICLES, word.next) && word.next?.next?.capital !== undefined)
      );
    if (/^(?:al|el|d)[-'’]\p{Lu}/u.test(word.text)) return true;
    const isKnown = follows
      ? isKnownName(word, context)
      : context.lexicon.firstName(word.key)?.gender !== undefined;
    return (
      context.isCaseless && isKnown && !isOrdinary(word, context) && !isIn(FUNCTION_WORDS, word)
    );
  }
  if (isInitial(word)) return true;
  if (word.normal === 'i' || /^\p{L}'(?:you|ye)/u.test(word.normal)) return false;
  if (isIn(FUNCTION_WORDS, word))
    return isFirstName(word, context) && isModalAsName(word, hasTitle, context);
  if (word.capital === 'chosen' || !isOrdinary(word, context)) return true;
  if (follows && isIn(THING_NAME_WORDS, word)) return true;
  // "Oak smiled": a noun that is counted cannot stand bare.
  if (
    !follows &&
    !context.isCaseless &&
    word.pos === 'NOUN' &&
    !word.key.endsWith('s') &&
    isTreatedAsPerson({ first: word, last: word }, context)
  )
    return true;
  if (hasTitle && run.length === 0) return isKnownName(word, context) || !context.isCaseless;
  if (follows)
    return (
      context.lexicon.vocabulary().isSurname(word.key) &&
      !hasPos(word, 'VERB') &&
      !beginsObject(word.next)
    );
  return (
    isFirstName(word, context) ||
    (!context.isCaseless &&
      word.next?.capital === 'chosen' &&
      context.lexicon.vocabulary().isThingName(`${word.key} ${word.next.key}`))
  );
}

/** "Will Smith" and "ask Will", but not "Will you" or "Will Maria come?". */
function isModalAsName(word: Word, hasTitle: boolean, context: Context): boolean {
  if (!/^(?:will|may)$/.test(word.normal)) return false;
  if (word.capital === 'chosen' || hasTitle || isFormIn(SOCIAL_VERBS, word.previous)) return true;
  if (word.previous && word.previous.pos !== 'PUNCT') return false;
  // Manuals drop the subject: "Will throw an error".
  const { next } = word;
  if (
    next &&
    next.capital !== 'chosen' &&
    ((context.lexicon.vocabulary().isVerb(next.key) && !isIn(IRREGULAR_PASTS, next)) ||
      /^(?:be|not)$|ly$/.test(next.key) ||
      next.pos === 'ADV')
  )
    return false;
  let last = word;
  for (let steps = 0; last.next && steps < 40; steps++) last = last.next;
  return last.normal !== '?' && !beginsObject(word.next) && !hasPos(word.next, 'PRON');
}

export function isInitial(word: Word): boolean {
  return /^(?:\p{Lu}\.){1,3}$/u.test(word.text) && !/^U\.[SKN]\./.test(word.text);
}

/** The first part of "Ana-Maria" speaks for the whole. */
export function givenName({ key }: Word): string {
  return key.replace(/ .*/, '');
}

export function isFirstName(word: Word, { lexicon }: Context): boolean {
  return lexicon.firstName(givenName(word)) !== undefined && !/-\p{Ll}/u.test(word.text);
}

export function isSurname(word: Word, { lexicon }: Context): boolean {
  const key = withoutAccents(word.key);
  return (
    lexicon.vocabulary().isSurname(key.replace(/.* /, '')) ||
    /^(?:mc|o')\p{L}{3}|\p{L}{2}(?:escu|eanu|ovich|enko|owski|sson)$/u.test(key)
  );
}

function isKnownName(word: Word, context: Context): boolean {
  return isFirstName(word, context) || isSurname(word, context);
}

export function isOrdinary({ key }: Word, { lexicon }: Context): boolean {
  return key.split(' ').every(lexicon.vocabulary().isOrdinary);
}
