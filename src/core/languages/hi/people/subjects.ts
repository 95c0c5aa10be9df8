import type { Clause } from '../grammar/clauses';
import { COORDINATORS, DATIVES, ERGATIVES, POSTPOSITIONS, PRONOUNS } from '../grammar/closed';
import { lacksPerson } from '../grammar/dropped';
import { bareNominals, nounEndingAt, type NounPlace } from '../grammar/nominals';
import { isLinking, predicateOf } from '../grammar/predicates';
import { beyond, isIn, postpositionOf, type Word } from '../grammar/words';
import type { Lexicon } from '../lexicon';
import type { Verb } from '../lexicon/verbs';
import { keySet } from '../spelling';
import { pronounOf } from '../voices/pronouns';

type Phrase = Pick<NounPlace, 'first' | 'last'>;

const HE_OR_SHE = keySet('वह वो वे');
const BEFORE_RELATIVE = new Set([...POSTPOSITIONS, ...keySet(', साथ लिए')]);

/** Whether the verb agrees with a doer at all, and that is a third person. */
function hasSubject({ verb, words }: Clause): boolean {
  const isOwn = verb.person !== 'मैं' && verb.person !== 'तुम' && verb.finite.form !== 'imperative';
  // "उसे चुना गया" agrees with nobody.
  const blockers = verb.isPassive ? [ERGATIVES, DATIVES] : [ERGATIVES];
  const isBlocked = words.some((word) => blockers.some((set) => isIn(set, word)));
  return isOwn && !verb.followsObject && !isBlocked;
}

/** Whether the verb of a clause agrees with these words, which are known to name a person. */
export function isSubject({ first, last }: Phrase, clause: Clause, lexicon: Lexicon): boolean {
  const { verb, words } = clause;
  if (!hasSubject(clause) || postpositionOf(last) || first.start > verb.first.start) return false;
  const isListed = (word?: Word) => !!word && isIn(COORDINATORS, word) && words.includes(word);
  if (isListed(first.before) || isListed(last.after)) return false;
  const others = bareNominals(clause).filter((word) => !isInObliquePhrase(word));
  // A word just before a noun is most often its adjective, unless the noun can be its object.
  const isRival = (word: Word) =>
    word.after !== first || !!pronounOf(word) || (!isIn(PRONOUNS, word) && !isMoving(verb.main));
  if (others.some((word) => word.start < first.start && isRival(word))) return false;
  const later = others.filter(({ start }) => start > last.start);
  if (later.some((word) => pronounOf(word))) return false;
  const isFinal = verb.isPassive || verb.main.kind === 'impersonal';
  if (isFinal && !isLinking(verb.main) && !isIn(HE_OR_SHE, last)) {
    return later.every((word) => word.after === verb.first);
  }
  return !opensOwnPhrase(last, clause, lexicon);
}

function isMoving({ kind }: Verb): boolean {
  return kind === 'personal' || kind === 'motion';
}

/** "वह किताब अच्छी थी" is said of the book. */
function opensOwnPhrase(last: Word, clause: Clause, lexicon: Lexicon): boolean {
  const { main, isPassive } = clause.verb;
  const next = last.after;
  if (!next || !isIn(HE_OR_SHE, last) || (isLinking(main) && next === predicateOf(clause)))
    return false;
  if (postpositionOf(next) || /^(?:और|,)$/u.test(next.after?.key ?? '')) return false;
  const takesObject = /^(?:transitive|unergative)$/.test(main.kind) && !isPassive;
  return !takesObject && (next.kind === 'thing' || nounEndingAt(next, lexicon) !== undefined);
}

/** The first words of "न्यूयॉर्क टाइम्स में". */
function isInObliquePhrase(word: Word): boolean {
  if (isIn(PRONOUNS, word) || pronounOf(word)) return false;
  let next = word.after;
  for (
    let steps = 0;
    next && steps < 3 && !next.isMark && next.kind !== 'adverb';
    steps++, next = next.after
  ) {
    if (isIn(PRONOUNS, next) || next.verbs.some(({ form }) => form !== 'stem')) return false;
    if (postpositionOf(next)) return true;
  }
  return false;
}

/** वह or वे, where it is the subject. */
export function pronounSubjectOf(clause: Clause, lexicon: Lexicon): Word | undefined {
  const word = clause.words.find((each) => isIn(HE_OR_SHE, each));
  if (!word || !hasSubject(clause)) return undefined;
  const own = { ...clause, words: clause.words.slice(clause.words.indexOf(word)) };
  const isObject = clause.words.some((each) => pronounOf(each) && !postpositionOf(each));
  return !isObject && isSubject({ first: word, last: word }, own, lexicon) ? word : undefined;
}

/** Whether a clause opens with a जो that stands for these words. `isLast`: no noun follows them. */
export function isRelativeOf(
  { last }: Phrase,
  clause: Clause,
  lexicon: Lexicon,
  isLast: boolean,
): boolean {
  const [relative] = clause.words;
  if (relative?.key !== 'जो' || !hasSubject(clause)) return false;
  const isNext = beyond(last, 'after', BEFORE_RELATIVE) === relative;
  const rest = { ...clause, words: clause.words.slice(1) };
  const hasOwn = rest.words.some(
    (word) => (pronounOf(word) || isIn(HE_OR_SHE, word)) && !postpositionOf(word),
  );
  return !hasOwn && (isNext || (isLast && lacksPerson(clause, lexicon)));
}

/** The clauses after one, for as long as they leave the same person out. */
export function clausesAfter(
  at: number,
  clauses: readonly Clause[],
  isDoer: boolean,
  lexicon: Lexicon,
): Clause[] {
  const found: Clause[] = [];
  for (const clause of clauses.slice(at + 1)) {
    const isOwn = clause.opener !== 'कि' && clause.opener !== 'जो' && hasSubject(clause);
    if (!isOwn || !lacksPerson(clause, lexicon, isDoer && found.length === 0)) break;
    found.push(clause);
  }
  return found;
}
