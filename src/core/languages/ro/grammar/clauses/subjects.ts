import type { GrammaticalNumber } from '../../../../gender';
import type { VerbPerson } from '../predicates';
import { keyAt, keysOf, type Sentence } from '../sentence';
import { stemsOf } from '../words';
import type { Clause } from './clauses';
import type { Nominal } from './nominals';
import { hasObjectPronoun } from './verbs';
import { BECOMES, LINKS, MOVES } from './word-classes';

/** Who does what a clause's verb says. */
export interface Subject {
  person: VerbPerson;
  /** Missing for "I" and "you", for several joined by "și", and for one who is named nowhere. */
  nominal?: Nominal;
  /** The clause does not name it, so it may be somebody else. */
  isDropped: boolean;
  /** It is the object of the clause above: "l-a rugat pe vecin să fie atent". */
  isControlled?: boolean;
}

const PERSONS: Record<GrammaticalNumber, VerbPerson[]> = {
  singular: ['one', 'I', 'you', 'you all'],
  plural: ['they', 'we', 'you all'],
};
const DEEPEST = 8;
/** After these the subject of "să" is their own, whoever else they name. */
const KEEPS_SUBJECT = stemsOf('promi jur');

/** The subject that a word of this number could describe. */
export function subjectOf(
  sentence: Sentence,
  clause: Clause,
  number: GrammaticalNumber,
  depth = 0,
): Subject | undefined {
  const { verb, parent, antecedent } = clause;
  if (depth > DEEPEST) return undefined;
  const above = () => parent && subjectOf(sentence, parent, number, depth + 1);
  if (verb?.persons.length === 0) {
    const isOfObject = keyAt(sentence, verb.first - 1) === 'ca';
    if (!isOfObject) return above();
    // "Îl descriu ca fiind ambițios."
    const hasPronoun = number === 'singular' && parent?.verb && hasObjectPronoun(parent.verb);
    const unnamed = hasPronoun ? { person: 'one' as const, isDropped: true } : undefined;
    return controlledBy(sentence, parent, number) ?? unnamed ?? above();
  }
  const [third = 'one'] = PERSONS[number];
  const first = likeliestSubject(sentence, clause);
  const isNamed = antecedent?.as === 'subject' || (first && (!verb || first.first < verb.first));
  // "Ieși" is a tale's "he went out" only with a subject.
  const persons = PERSONS[number].filter(
    (each) => each !== 'one' || isNamed || !verb?.persons.includes('you'),
  );
  const person = verb ? persons.find((each) => verb.persons.includes(each)) : third;
  if (person !== third) return person && { person, isDropped: false };
  const named = (nominal: Nominal) =>
    nominal.cells.some((cell) => cell.endsWith(number)) && !isJoined(sentence, clause, nominal)
      ? { person, nominal, isDropped: false }
      : undefined;
  if (antecedent?.as === 'subject') return named(antecedent.nominal);
  const takesNoObject = verb && [BECOMES, MOVES].some((verbs) => verbs.test(verb.main));
  if (first && (!verb || first.first < verb.first)) return named(first);
  const isPassive =
    verb && (LINKS.has(verb.main) || verb.particles.some((each) => /^se?$/.test(each)));
  const mayFollow = first && (isPassive || takesNoObject) && clause.kind !== 'joined';
  // "Este un prieten bun" says what the subject is.
  const isPredicate = verb && LINKS.has(verb.main) && first?.first === verb.next;
  const following = mayFollow && (!isPredicate || !parent) ? named(first) : undefined;
  if (following) return following;
  if (!verb && !parent) return undefined;
  const inherited = (verb?.isSubjunctive && controlledBy(sentence, parent, number)) || above();
  const nominal = inherited?.person === person ? inherited.nominal : undefined;
  // In "Alex vrea să fie sunat", nobody else is there to be meant.
  const isAlone =
    verb?.isSubjunctive &&
    parent?.units.every((unit) => unit.kind !== 'nominal' || unit === nominal);
  const isShared =
    (clause.kind === 'joined' || isAlone === true) &&
    nominal !== undefined &&
    !inherited?.isDropped;
  const isControlled = nominal && inherited?.isControlled;
  return {
    person,
    nominal: nominal ?? lastPerson(parent, number),
    isDropped: !isShared,
    isControlled,
  };
}

/** The first noun that can be one; but no lone comma parts a subject from its verb. */
function likeliestSubject(sentence: Sentence, { units, verb }: Clause): Nominal | undefined {
  const plain = units.filter(
    (unit): unit is Nominal =>
      unit.kind === 'nominal' &&
      (unit.role === 'plain' || /^căr(?:ui|ei|or)$/.test(keyAt(sentence, unit.first - 1))),
  );
  const [first] = plain;
  const last = plain.findLast((each) => verb && each.first < verb.first);
  if (!verb || !last || last === first) return first;
  const isApposed = keysOf(sentence, last.next, verb.first - 1).includes(',');
  return keyAt(sentence, last.first - 1) === ',' && !isApposed ? last : first;
}

/** In "Ana și Dan sunt obosiți", neither is the subject. */
function isJoined(sentence: Sentence, { units, verb }: Clause, nominal: Nominal): boolean {
  return units.some(
    (unit) =>
      unit.kind === 'nominal' &&
      unit.role === 'plain' &&
      unit.first > nominal.first &&
      (!verb || verb.persons.includes('they')) &&
      (unit.first < (verb?.first ?? Infinity) || unit.first === nominal.next + 1) &&
      /^(?:și|sau|nici)$/.test(keyAt(sentence, unit.first - 1)),
  );
}

/** "L-a rugat pe vecin să fie atent", "i-a spus vecinului să fie atent". */
function controlledBy(sentence: Sentence, clause: Clause | undefined, number: GrammaticalNumber) {
  const verb = clause?.verb;
  if (!verb || KEEPS_SUBJECT.test(verb.main)) return undefined;
  const isDative = verb.particles.some((each) => /^(?:i|îi|le|li)$/.test(each));
  const nominal = clause.units.findLast(
    (unit): unit is Nominal =>
      unit.kind === 'nominal' &&
      unit.phrase?.head.number === number &&
      (keyAt(sentence, unit.first - 1) === 'pe' ||
        (unit.role === 'oblique' && (isDative || unit.first === verb.next))),
  );
  const person = number === 'singular' ? ('one' as const) : ('they' as const);
  return nominal && { person, nominal, isDropped: true, isControlled: true };
}

/** Where the clause above has another subject: "am sunat-o pe vecină, dar era plecată". */
function lastPerson(clause: Clause | undefined, number: GrammaticalNumber): Nominal | undefined {
  for (let above = clause, depth = 0; above && depth < DEEPEST; above = above.parent, depth++) {
    const found = above.units.findLast(
      (unit): unit is Nominal => unit.kind === 'nominal' && unit.phrase?.head.number === number,
    );
    if (found) return found;
  }
  return undefined;
}
