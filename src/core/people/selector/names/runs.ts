import type { Title } from '../../english/lexicon';
import type { Context } from '../context';
import { FUNCTION_WORDS, IRREGULAR_PASTS, MODALS, SUBJECT_PRONOUNS } from '../lists/grammar-words';
import { NAME_PARTICLES, PLACE_PREFIXES, THING_NAME_WORDS } from '../lists/name-words';
import { SOCIAL_VERBS } from '../lists/sense-words';
import { isTreatedAsPerson } from '../person-signs';
import { endsInS, hasPos, is, isFormIn, isIn, matches } from '../words/matching';
import { around, beginsObject, isDetermined } from '../words/phrases';
import type { Phrase, Word } from '../words/word';
import { hasGender, isFirstName, isInitial, isKnownName } from './traits';

interface OpenRun {
  words: Word[];
  titles: { word: Word; title: Title }[];
}

/** Words in a row that are written like a name, after any titles and roles. */
export type NameRun = OpenRun & Phrase;

const MOST_WORDS = 8;
const MOST_TITLES = 3;

export function findNameRuns(context: Context): NameRun[] {
  const runs: NameRun[] = [];
  let open: OpenRun = { words: [], titles: [] };
  const close = () => {
    const [first, last] = [open.words[0], open.words.at(-1)];
    if (first && last) runs.push({ first, last, ...open });
    if (first || open.titles.length > 0) open = { words: [], titles: [] };
  };
  for (const word of context.words) {
    const title = titleAt(word, context);
    if (title && !continuesName(word, open)) {
      if (open.words.length > 0) close();
      open.titles = [...open.titles, { word, title }].slice(-MOST_TITLES);
    } else if (
      open.words.length < MOST_WORDS &&
      !isRole(word, open, context) &&
      isNamePart(word, open, context)
    ) {
      open.words.push(word);
    } else close();
  }
  close();
  return runs;
}

function titleAt(word: Word, { isCaseless }: Context): Title | undefined {
  const { title } = word.entry;
  if (!title || !matches(word.next, /^\p{L}/u)) return undefined;
  const isWrittenAsTitle = word.capital !== undefined || /^(?:mrs?|dr)$/.test(title.word);
  // "MS Word".
  if (!isWrittenAsTitle || (word.text === 'MS' && !isCaseless)) return undefined;
  return word.next?.capital || isCaseless || isIn(NAME_PARTICLES, word.next) ? title : undefined;
}

/** "King" in "Martin Luther King Jr." is no title. */
function continuesName(word: Word, { words: [first] }: OpenRun): boolean {
  return (
    first !== undefined && isFirstName(first) && !first.entry.isThingName && word.entry.isSurname
  );
}

/** "Director" in "Acme Director Jane Okoro", but not "Baker" in "Jane Baker". */
function isRole(word: Word, { words: [first], titles }: OpenRun, { isCaseless }: Context): boolean {
  const { noun, title } = word.entry;
  if (!noun) return false;
  if (!isKnownName(word)) {
    const followsName = first ? isFirstName(first) : titles.length > 0;
    return !followsName || noun.category !== 'animal';
  }
  if (first || titles.length > 0) return false;
  if (title && noun.gender) return true;
  // "Baker said" has no article, so it is not about a baker.
  const isBareSubject =
    noun.number === 'singular' && !isDetermined(word) && hasPos(word.next, 'VERB');
  if (isBareSubject && word.capital && !isCaseless) return false;
  return word.capital !== 'chosen' || (noun.category === 'nationality' && !isFirstName(word));
}

function isNamePart(word: Word, open: OpenRun, context: Context): boolean {
  const continues = open.words.length > 0 || open.titles.length > 0;
  if (!word.capital) return isLowerCasePart(word, continues, context);
  if (isInitial(word)) return true;
  if (context.isCaseless && isVerbAfterSubject(word)) return false;
  if (matches(word, /^(?:i|\p{L}'(?:you|ye))$/u)) return false;
  if (is(word, 'will', 'may')) return open.titles.length > 0 || isModalAsName(word, context);
  if (isIn(FUNCTION_WORDS, word)) return false;
  if (word.capital === 'chosen' || !word.entry.isOrdinary) return true;

  // From here on it is a dictionary word whose capital says nothing.
  if (!continues) return isFirstName(word) || (!context.isCaseless && beginsName(word));
  if (isIn(THING_NAME_WORDS, word)) return true;
  if (open.words.length === 0) return isKnownName(word) || !context.isCaseless;
  return word.entry.isSurname && word.pos !== 'VERB' && !beginsObject(word.next);
}

/** "THE TEACHER SAID", "Police Hope", "Doctors May Sue": capitals do not make these names. */
function isVerbAfterSubject(word: Word): boolean {
  const { previous, entry } = word;
  if (!entry.isOrdinary || !previous || previous.entry.title?.isNoun === false) return false;
  if (isIn(SUBJECT_PRONOUNS, previous) || is(previous, 'please')) return true;
  if (isIn(MODALS, previous)) return entry.verbForm === 'base' && previous.previous !== undefined;
  if (is(previous, 'to')) return entry.verbForm === 'base' && word.pos === 'VERB';
  if (!previous.entry.noun && !hasPos(previous, 'NOUN', 'PROPN')) return false;
  // Another finite verb follows a name: "AUNT ROSE IS HERE", "GOVERNOR MAY RESIGNS".
  if (is(word.next, 'is', 'was', 'has', 'said', 'says')) return false;
  if (is(word, 'will', 'may')) return word.next?.entry.verbForm !== 'third-person';
  if (isIn(IRREGULAR_PASTS, word) || is(word, 'said')) return true;
  // A singular subject takes no base form: "MY FRIEND MARK".
  const isPlural = endsInS(previous) || is(previous, 'police', 'people');
  return entry.verbForm === (isPlural ? 'base' : 'third-person') && !isFirstName(previous);
}

/** "New York"; "Oak smiled", as a singular noun would need an article. */
function beginsName(word: Word): boolean {
  if (isIn(PLACE_PREFIXES, word)) return word.next?.capital === 'chosen';
  return word.pos === 'NOUN' && !endsInS(word) && isTreatedAsPerson({ first: word, last: word });
}

/** "Van" and "al-Rashid"; any known name where nothing has a capital. */
function isLowerCasePart(word: Word, continues: boolean, { isCaseless }: Context): boolean {
  if (continues && isIn(NAME_PARTICLES, word)) {
    return (
      around(word, 'next', 2).find((each) => !isIn(NAME_PARTICLES, each))?.capital !== undefined
    );
  }
  if (/^(?:al|el|d)[-'’]\p{Lu}/u.test(word.text)) return true;
  if (!isCaseless || word.entry.isOrdinary) return false;
  return continues ? isKnownName(word) : hasGender(word);
}

/** "Will Smith" and "ask Will", but not "Will Maria come?" or a manual's "Will throw an error". */
function isModalAsName(word: Word, { words }: Context): boolean {
  const { previous, next } = word;
  if (word.capital === 'chosen' || isFormIn(SOCIAL_VERBS, previous)) return true;
  if ((previous && previous.pos !== 'PUNCT') || is(words.at(-1), '?')) return false;
  if (next?.capital === 'chosen' && !is(next, 'i')) return true;
  const isBaseVerb = next?.entry.verbForm === 'base' && !isIn(IRREGULAR_PASTS, next);
  return (
    !isBaseVerb && !is(next, 'be', 'not') && !hasPos(next, 'ADV', 'PRON') && !beginsObject(next)
  );
}
