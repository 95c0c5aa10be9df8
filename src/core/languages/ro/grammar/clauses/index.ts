import type { GrammaticalNumber } from '../../../../gender';
import { pairsOf } from '../../inflection/agreeing-words';
import type { Phrase } from '../phrases';
import type { VerbPerson } from '../predicates';
import { keyAt, linkAmong, type Link, type Sentence } from '../sentence';
import { readClauses, type Clause } from './clauses';
import { describedIn } from './described';
import type { Nominal } from './nominals';
import { objectOf } from './objects';
import { rolesIn } from './roles';
import { subjectOf, type Subject } from './subjects';

/** A word that agrees with somebody from outside their phrase. */
export interface FarLink extends Link {
  number: GrammaticalNumber;
  person: VerbPerson;
  /** Missing for "I" and "you", for a thing, and for one whom the sentence does not name. */
  phrase?: Phrase;
  /** Only the verb stands for the one it is about, where English would have a pronoun. */
  unnamed?: 'subject' | 'object';
  /** It can only be about the subject of its sentence, and so shows an unnamed one's gender. */
  tellsSubject?: boolean;
}

export interface FarReading {
  far: FarLink[];
  /** The nouns that say what a verb's subject is: "lucrez ca medic". */
  roles: Map<Phrase, Subject>;
}

/** No sentence is longer, and the rules compare each word with each noun. */
const MOST_TOKENS = 400;

/**
 * Follows the clauses of a sentence to the predicates, asides and object pronouns that no phrase
 * holds, and says whom each is about.
 */
export function readFar(sentence: Sentence, phrases: readonly Phrase[]): FarReading {
  const clauses = sentence.tokens.length > MOST_TOKENS ? [] : readClauses(sentence, phrases);
  const nominals = clauses
    .flatMap(({ units }) => units.filter((unit): unit is Nominal => unit.kind === 'nominal'))
    .sort((a, b) => a.first - b.first);
  const far = clauses.flatMap((clause) => {
    const object = objectOf(sentence, clause, nominals);
    const described = [
      ...describedIn({ sentence, clause, nominals, object }),
      ...selvesIn(sentence, clause),
    ];
    if (!object) return described;
    const { link, number, nominal, isFree } = object;
    const pronoun: FarLink = {
      ...link,
      number,
      person: number === 'singular' ? 'one' : 'they',
      phrase: nominal?.phrase,
      doubtful: true,
      unnamed: isFree ? 'object' : undefined,
    };
    const isSure = !isFree && number === 'singular' && clause.antecedent?.as !== 'object';
    return [{ ...pronoun, doubtful: link.doubtful || !isSure }, ...described];
  });
  return { far, roles: new Map(clauses.flatMap((clause) => rolesIn(sentence, clause, phrases))) };
}

/** In "directoarea a semnat ea însăși" and "a venit și ea", the pronoun is the subject again. */
function selvesIn(sentence: Sentence, clause: Clause): FarLink[] {
  return clause.units.flatMap((unit) => {
    if (unit.kind !== 'nominal' || !unit.phrase) return [];
    const { head, links } = unit.phrase;
    const pronoun = linkAmong(sentence.tokens[head.first], pairsOf('el/ea ei/ele'));
    const self = links.find(({ text }) => /^în[sș]/.test(text));
    const isAlso = clause.verb?.next === head.first - 1 && keyAt(sentence, head.first - 1) === 'și';
    if (!pronoun || (!self && !isAlso)) return [];
    const others = { ...clause, units: clause.units.filter((each) => each !== unit) };
    const { person, nominal } = subjectOf(sentence, others, head.number) ?? {};
    const both = { ...pronoun, flip: [...pronoun.flip, ...(self?.flip ?? [])], doubtful: true };
    return person ? [{ ...both, number: head.number, person, phrase: nominal?.phrase }] : [];
  });
}
