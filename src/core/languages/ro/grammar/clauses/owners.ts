import type { GrammaticalNumber } from '../../../../gender';
import { endsPhrase } from '../describers';
import type { VerbPerson } from '../predicates';
import { keyAt, type Link, type Sentence } from '../sentence';
import { WHEN } from '../words';
import type { Clause, Free, Unit } from './clauses';
import type { Nominal } from './nominals';
import type { Pronoun } from './objects';
import { subjectOf, type Subject } from './subjects';
import { isLinking, personalObjectOf, type VerbGroup } from './verbs';
import { FEELS, JUDGES, MANNER, MOVES, RENDERS, STATES } from './word-classes';

export interface Context {
  sentence: Sentence;
  clause: Clause;
  /** The whole sentence's. */
  nominals: readonly Nominal[];
  object?: Pronoun;
}

/** Whom a word is about, and by what tie. Only a predicate is sure without more proof. */
export interface Owner extends Subject {
  tie: 'predicate' | 'loose' | 'object';
}

export interface Word {
  unit: Free;
  link: Link;
  number: GrammaticalNumber;
  lemma: string;
  /** Neither an adverb nor a noun could be spelt so. */
  onlyDescribes: boolean;
}

export function ownerOf(context: Context, word: Word): Owner | undefined {
  const { sentence, clause } = context;
  const { unit, lemma, onlyDescribes } = word;
  const { verb } = clause;
  const opening = keyAt(sentence, unit.first - 1);
  const isSetOff = /^[,(]?$/.test(opening) && beside(context, word, -1)?.kind !== 'free';
  // "Bună ziua" is about nobody.
  const isAlone = endsPhrase(sentence, unit.next) && !WHEN.has(keyAt(sentence, unit.next));
  // A notice leaves out "am": "Pierdut cățea albă".
  const after = beside(context, word, 1);
  if (unit.first === 0 && after?.kind === 'nominal' && after.first === unit.next) return undefined;
  if (isSetOff && (onlyDescribes || isAlone)) return ownerOfAside(context, word);
  if (!verb) return undefined;
  if (unit.first > verb.first) return ownerAfterVerb(context, word, verb);
  // "Ce frumoasă era!"
  const isFronted = (isLinking(verb) || opening === 'ce') && unit.next === verb.first;
  const describes = isFronted || /^(?:odată|deși)$/.test(opening) || STATES.has(lemma);
  return describes ? subject(context, word, 'loose') : undefined;
}

/** After a comma it describes the noun before, if it can, and otherwise the subject. */
function ownerOfAside(context: Context, word: Word): Owner | undefined {
  const { verb } = context.clause;
  const before = beside(context, word, -1);
  const isState = STATES.has(word.lemma);
  if (!fits(before, word) || (!before.phrase && (isState || before.role === 'governed'))) {
    const isPredicate = verb !== undefined && before === verb && isLinking(verb);
    return subject(context, word, isPredicate ? 'predicate' : 'loose');
  }
  // "I-a mulțumit vecinului, emoționat" tells how the subject felt.
  const own =
    verb && before.first > verb.first && isState ? subject(context, word, 'loose') : undefined;
  if (own && (own.nominal ? fits(own.nominal, word) : own.person !== 'one')) return own;
  return { person: thirdPerson(word), nominal: before, isDropped: false, tie: 'loose' };
}

function ownerAfterVerb(context: Context, word: Word, verb: VerbGroup): Owner | undefined {
  const { sentence } = context;
  const { unit, lemma, link, onlyDescribes } = word;
  const before = beside(context, word, -1);
  const [isNext, isState] = [before === verb, STATES.has(lemma)];
  const isComplete = endsPhrase(sentence, unit.next);
  const hasNoObject = MOVES.test(verb.main) || isLinking(verb);
  if (/^(?:ca|drept)$/.test(keyAt(sentence, unit.first - 1))) {
    if (!isComplete) return undefined;
    return (
      objectIn(context, word, verb) ?? (hasNoObject ? subject(context, word, 'loose') : undefined)
    );
  }
  if (isNext && isLinking(verb))
    return subject(context, word, isComplete || onlyDescribes ? 'predicate' : 'loose');
  if (MANNER.has(link.text)) return undefined;
  if (RENDERS.test(verb.main) && (lemma !== 'singur' || !/^f[aă]/.test(verb.main))) {
    // "A lăsat câinele singur."
    if (fits(before, word) && before.role === 'plain' && before.first > verb.first)
      return undefined;
    const object = isNext || isState ? objectIn(context, word, verb) : undefined;
    if (object) return object;
  }
  const isReflexive = verb.particles.some((each) => /^(?:se?|mă?|te|ne|vă?)$/.test(each));
  if (isNext && isReflexive && FEELS.test(verb.main))
    return subject(context, word, isState || JUDGES.test(verb.main) ? 'predicate' : 'loose');
  const isIntransitive = isReflexive || hasNoObject;
  const isNoAdverb = isComplete && link.text.toLowerCase() !== lemma;
  const describes =
    isState ||
    (isIntransitive && (onlyDescribes || (isNext && isNoAdverb))) ||
    (isNext && /^(?:prim|ultim)/.test(link.text) && lemma === '');
  // "Am găsit goală camera."
  const after = beside(context, word, 1);
  const isObjects =
    !isIntransitive && lemma !== 'singur' && fits(after, word) && after.first === unit.next;
  return describes && !isObjects ? subject(context, word, 'loose') : undefined;
}

function subject(
  { sentence, clause }: Context,
  { number }: Word,
  tie: Owner['tie'],
): Owner | undefined {
  const found = subjectOf(sentence, clause, number);
  return found && { ...found, tie };
}

function objectIn({ object }: Context, word: Word, verb: VerbGroup): Owner | undefined {
  if (object?.number === word.number) {
    const { nominal, isFree } = object;
    return { person: thirdPerson(word), nominal, isDropped: isFree, tie: 'object' };
  }
  const person = personalObjectOf(verb);
  const isSingular = person === 'I' || person === 'you';
  const agrees = person === 'you all' || isSingular === (word.number === 'singular');
  return person && agrees ? { person, isDropped: false, tie: 'object' } : undefined;
}

function beside({ clause: { units } }: Context, { unit }: Word, step: number): Unit | undefined {
  return units[units.indexOf(unit) + step];
}

/** Whether it is a noun that the word could agree with. */
function fits(unit: Unit | undefined, { link, number }: Word): unit is Nominal {
  return unit?.kind === 'nominal' && unit.cells.includes(`${link.shows} ${number}`);
}

function thirdPerson({ number }: Word): VerbPerson {
  return number === 'singular' ? 'one' : 'they';
}
