import type { Person, Verb } from '../lexicon/verbs';
import { keySet } from '../spelling';
import { ERGATIVES, NEGATIONS, PARTICLES, POSSESSIVES } from './closed';
import { finiteVerbOf } from './finite';
import { beyond, isAdjective, isIn, verbOf, type Word } from './words';

interface Link {
  word: Word;
  verb: Verb;
}

/** The verb of a clause with its auxiliaries: "चला जा रहा था". */
export interface VerbGroup {
  first: Word;
  last: Word;
  /** The first verb, which carries the meaning. */
  main: Verb;
  finite: Verb;
  person?: Person;
  /** The words that show gender, in order. */
  agreeing: Word[];
  /** A transitive perfective, or an infinitive of obligation: it agrees with no doer. */
  followsObject: boolean;
  isPassive: boolean;
}

const SHOWS_GENDER = new Set<Verb['form']>(['imperfective', 'perfective', 'future', 'past']);
/** Verbs that can follow a bare stem. */
const VECTORS = keySet('रह जा सक चुक पा ले दे पड़ उठ बैठ आ डाल रख निकल चल पहुँच मार ला');
const NOUN_STEMS = keySet('समझ जान सूझ');
/** Verbs that can follow a participle, which then agrees too. */
const CONTINUERS = keySet('रह जा आ हो फिर चल');

/** The group that ends at this word, if a clause can end there. */
export function groupEndingAt(last: Word): VerbGroup | undefined {
  const finite = finiteVerbOf(last);
  if (!finite) return undefined;
  const links: Link[] = [{ word: last, verb: finite }];
  for (let link; links.length < 8 && (link = linkBefore(links));) links.unshift(link);
  const [first = { word: last, verb: finite }] = links;
  const inflected = links.filter(({ verb }) => SHOWS_GENDER.has(verb.form));
  const isHabit = links[1]?.verb.stem === 'कर' && first.verb.form === 'perfective';
  const agreeing = inflected.filter((link) => !isHabit || link !== first).map(({ word }) => word);
  // A doubled verb agrees in both halves: "पढ़ा-लिखा", "खाता-पीता".
  const twin = first.word.before;
  const isDoubled = twin?.isJoined && verbOf(twin, first.verb.form);
  if (twin && isDoubled && agreeing[0] === first.word) agreeing.unshift(twin);
  const outer = links.findLast(({ verb }) => !isAuxiliary(verb))?.verb;
  const isEnabling = outer?.stem === 'पा' && outer !== first.verb;
  return {
    first: isDoubled && twin ? twin : first.word,
    last,
    main: first.verb,
    finite,
    person: finite.person,
    agreeing,
    followsObject:
      (outer?.form === 'perfective' && outer.kind === 'transitive' && !isEnabling) ||
      finite.stem === 'चाहिए' ||
      isObligation(first),
    isPassive: isPassive(links),
  };
}

function isAuxiliary({ stem, form }: Verb): boolean {
  return stem === 'हो' && form !== 'perfective' && form !== 'stem';
}

function linkBefore(links: readonly Link[]): Link | undefined {
  const [head, next] = links;
  const word = head && beyond(head.word, 'before', PARTICLES);
  if (!head || !word || word.isMark) return undefined;
  const verb = verbBefore(word, head, next?.verb);
  return verb && { word, verb };
}

function verbBefore(word: Word, head: Link, next: Verb | undefined): Verb | undefined {
  const { stem, form } = head.verb;
  const participle = verbOf(word, 'imperfective', 'perfective');
  const isTo = word.after?.key === 'तो';
  if (isAuxiliary(head.verb)) {
    if (isTo && head.verb.form === 'imperfective') return undefined;
    const isNoun = isIn(POSSESSIVES, word.before) && (word.kind === 'thing' || isAdjective(word));
    const isGenitive = word.key === 'की' && !isIn(ERGATIVES, word.before) && !hasDoer(word);
    const isQuality = participle?.kind === 'transitive' && isAdjective(word) && !hasDoer(word);
    return isNoun || isGenitive || isQuality
      ? undefined
      : (participle ?? guessParticiple(word, head.verb));
  }
  // In "समझ आया" the first word is a noun.
  const isIdiom = isIn(NOUN_STEMS, word) && (stem === 'आ' || stem === 'पड');
  const bare = VECTORS.has(stem) && !isIdiom ? verbOf(word, 'stem') : undefined;
  if (isTo) return bare;
  // The first verb of "जाया करती थी" never changes.
  const isHabit = form === 'imperfective' && word.ending === 'ा' && !word.kind;
  if (stem === 'कर') return isHabit ? verbOf(word, 'perfective') : undefined;
  if (!CONTINUERS.has(stem) || !participle) return bare;
  // "चला रहा हूँ" is driving, and "बैठा रहा" is sitting on.
  const isProgressive =
    stem === 'रह' &&
    form === 'perfective' &&
    (next !== undefined || word.after !== head.word || isIn(NEGATIONS, word.before));
  if (isProgressive && bare) return bare;
  const isNoun = word.kind === 'thing' || (word.key === 'की' && stem !== 'जा');
  const isState = participle.form === 'imperfective' || participle.kind !== 'transitive';
  return !isNoun && (isState || stem === 'जा' || stem === 'हो') ? participle : bare;
}

/** A slip such as "रहें हैं", or the habitual of an unlisted verb before हूँ or हो. */
function guessParticiple(word: Word, { person }: Verb): Verb | undefined {
  const slip = word.key.endsWith('ें') && !word.kind ? verbOf(word, 'subjunctive') : undefined;
  if (slip) return { stem: slip.stem, kind: slip.kind, form: 'perfective' };
  // Names and nouns end in -िता, -ेता or -्ता.
  const stem = /^(.+(?:[क-ह]|ा))त[ाेी]$/u.exec(word.key)?.[1];
  const isSure = !word.kind && (person === 'मैं' || word.ending === 'े');
  return stem && isSure ? { stem, kind: 'transitive', form: 'imperfective' } : undefined;
}

/** Whether a ने stands in the same clause. */
function hasDoer(word: Word): boolean {
  let other = word.before;
  for (let steps = 0; other && !other.isMark && steps < 30; steps++, other = other.before) {
    if (isIn(ERGATIVES, other)) return true;
    if (verbOf(other, 'copula', 'past', 'future')) return false;
  }
  return false;
}

/** "जाना था" and "करनी पड़ी". */
function isObligation({ word, verb }: Link): boolean {
  const before = beyond(word, 'before', PARTICLES);
  const isInfinitive = verbOf(before, 'infinitive') && before?.kind === undefined;
  return (verb.stem === 'पड' || isAuxiliary(verb)) && !!isInfinitive && before?.ending !== 'े';
}

function isPassive(links: readonly Link[]): boolean {
  return links.some(
    ({ verb }, at) =>
      verb.form === 'perfective' &&
      /^(?:transitive|unergative)$/.test(verb.kind) &&
      /^(?:जा|हो)$/u.test(links[at + 1]?.verb.stem ?? '') &&
      !isAuxiliary(links[at + 1]?.verb ?? verb),
  );
}
