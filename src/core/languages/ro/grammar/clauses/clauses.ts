import { describerAt, type Describer } from '../describers';
import type { Phrase } from '../phrases';
import { keyAt, keysOf, type Sentence } from '../sentence';
import { isGoverned, isOneOfGroup, nominalOf, thingAt, type Nominal } from './nominals';
import { selectorAt, type Selector } from './selectors';
import { isLinking, verbAt, type VerbGroup } from './verbs';

/** An adjective or participle that is in no noun's phrase, or a word that stands like one. */
export interface Free {
  kind: 'free';
  first: number;
  next: number;
  word: Describer | Selector;
}

export type Unit = Nominal | VerbGroup | Free;

/** A verb and the words around it. */
export interface Clause {
  /** `joined` follows another at the same level; `relative` describes a noun. */
  kind: 'main' | 'joined' | 'subordinate' | 'relative';
  /** The clause that it hangs on, or follows. */
  parent?: Clause;
  /** What a relative clause describes, and as what. */
  antecedent?: { nominal: Nominal; as: 'subject' | 'object' | 'other' };
  verb?: VerbGroup;
  units: Unit[];
}

const SUBORDINATOR =
  /^(?:că|dacă|când|deoarece|deși|încât|fiindcă|căci|întrucât|unde|cum|ce|cât|parcă|până)$/;
const COORDINATOR = /^(?:,|și|dar|iar|sau|însă|ci|apoi|nici)$/;
const WHOSE = /^căr(?:ui|ei|or)a?$/;
const FULL_STOP = /^[.!?;:…—–„“”"«»]$/;

/** Reads a sentence from left to right. A verb that finds its clause full starts another. */
export function readClauses(sentence: Sentence, phrases: readonly Phrase[]): Clause[] {
  const clauses: Clause[] = [];
  const open = (kind: Clause['kind'], parent?: Clause, antecedent?: Clause['antecedent']) => {
    const opened: Clause = { kind, parent, antecedent, units: [] };
    clauses.push(opened);
    return opened;
  };
  let clause = open('main');
  /** How many of the clause's units came before its last comma or conjunction. */
  let joint: number | undefined;
  let upcoming = 0;
  for (let at = 0; at < sentence.tokens.length;) {
    while ((phrases[upcoming]?.head.first ?? Infinity) < at) upcoming++;
    const key = keyAt(sentence, at);
    const unit = unitAt(sentence, at, phrases[upcoming], clause, isVerbDue(clause, joint));
    if (unit?.kind === 'verb') {
      if (clause.verb || (isDependent(unit) && clause.kind !== 'subordinate')) {
        const waiting = isDependent(unit) ? undefined : waitingFor(clause);
        const moved = joint === undefined || waiting ? [] : clause.units.splice(joint);
        const isJoined = !isDependent(unit) || (joint !== undefined && clause.verb?.isSubjunctive);
        clause = waiting ?? open(isJoined ? 'joined' : 'subordinate', clause);
        clause.units.push(...moved);
      }
      clause.verb = unit;
      joint = undefined;
    }
    if (unit) {
      clause.units.push(unit);
    } else if (key === 'care' || WHOSE.test(key)) {
      clause = open('relative', clause, antecedentOf(sentence, clause, at));
      joint = undefined;
    } else if (
      SUBORDINATOR.test(key) &&
      !isGoverned(sentence, at + 1) &&
      (key !== 'ce' || at > 0)
    ) {
      clause = open('subordinate', clause);
      joint = undefined;
    } else if (FULL_STOP.test(key) && clause.verb) {
      clause = open('main');
      joint = undefined;
    } else if (COORDINATOR.test(key) && clause.verb) {
      const waiting = key === ',' && waitingFor(clause);
      joint = waiting ? undefined : clause.units.length;
      if (waiting) clause = waiting;
    }
    at = unit?.next ?? at + 1;
  }
  return clauses;
}

function isDependent({ persons, isSubjunctive }: VerbGroup): boolean {
  return isSubjunctive || persons.length === 0;
}

/** The nearest clause above that has no verb yet. */
function waitingFor({ parent }: Clause): Clause | undefined {
  for (let above = parent, depth = 0; above && depth < 6; above = above.parent, depth++) {
    if (!above.verb) return above;
  }
  return undefined;
}

function isVerbDue(clause: Clause, joint: number | undefined): boolean {
  const hasSubject = (units: readonly Unit[]) =>
    units.some((unit) => unit.kind === 'nominal' && unit.role === 'plain');
  if (!clause.verb)
    return clause.antecedent?.as === 'subject' || hasSubject(clause.units.slice(0, 6));
  return joint !== undefined && hasSubject(clause.units.slice(joint, joint + 1));
}

function unitAt(
  sentence: Sentence,
  at: number,
  phrase: Phrase | undefined,
  clause: Clause,
  isDue: boolean,
) {
  const isLinked = clause.verb !== undefined && isLinking(clause.verb);
  if (phrase?.place.first === at + 2 && !isLinked && isOneOfGroup(sentence, phrase))
    return nominalOf(sentence, phrase);
  const isPerson = phrase !== undefined && phrase.place.first <= at;
  const isNamed = isPerson && (phrase.head.definite || phrase.place.first < phrase.head.first);
  const governed = isGoverned(sentence, at);
  const mayBeVerb = !isNamed && (!governed || /^(?:a|să|fiind)(?:-|$)/.test(keyAt(sentence, at)));
  const verb = mayBeVerb ? verbAt(sentence, at, isDue) : undefined;
  if (verb) return verb;
  // "Atât de obosit", "apare ca absent".
  const isGraded = /^(?:(?:atât|destul|extrem|așa|cât|fel) de|\S+ (?:ca|drept))$/.test(
    keysOf(sentence, at - 2, at - 1),
  );

  const word =
    (governed && !isGraded) || isNamed
      ? undefined
      : (selectorAt(sentence, at) ?? describerAt(sentence, at, isLinked));
  const until = phrase?.place.first ?? Infinity;
  if (word && word.at <= until)
    return { kind: 'free' as const, first: at, next: word.at + 1, word };
  return isPerson ? nominalOf(sentence, phrase) : thingAt(sentence, at, until);
}

/** The nearest noun; but in "fata din cabină care…", the person whom the other only places. */
function antecedentOf(sentence: Sentence, { units }: Clause, at: number): Clause['antecedent'] {
  const nominals = units.slice(-4).filter((unit) => unit.kind === 'nominal');
  const head = nominals.findLast(({ role, phrase }) => role !== 'governed' || phrase);
  const [last, before] = [nominals.at(-1), keyAt(sentence, at - 1)];
  const nominal =
    head?.phrase && last?.role === 'governed' && last.next - last.first === 1 ? head : last;
  const isPlain = keyAt(sentence, at) === 'care' && !isGoverned(sentence, at);
  return nominal && { nominal, as: isPlain ? 'subject' : before === 'pe' ? 'object' : 'other' };
}
