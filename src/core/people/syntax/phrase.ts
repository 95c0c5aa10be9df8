import type { GrammaticalNumber } from '../../gender';
import type { Span } from '../../text/span';
import type { Pronoun } from '../english/pronouns';
import type { Mention, Token } from '../mention';

/** A noun phrase up to its head. The span covers the head alone. */
export interface Phrase extends Span {
  /** `somebody` may be a person but is no mention: "anyone", an unknown name. */
  kind: 'mention' | 'pronoun' | 'somebody' | 'group' | 'thing';
  /** The head as written. */
  text: string;
  /** Indexes into the segment's tokens, both included. */
  firstToken: number;
  lastToken: number;
  sentence: number;
  /** Absent for "you" and for things. */
  number?: GrammaticalNumber;
  mention?: Mention;
  pronoun?: Pronoun;
  determiner: 'definite' | 'indefinite' | 'quantifier' | 'owner' | 'none';
  /** The lower-case words before the head, without the determiner. */
  modifiers: string[];
  /** `unclear` is the pronoun of "gave her advice", which may be an object or an owner. */
  role: 'subject' | 'object' | 'oblique' | 'owner' | 'modifier' | 'unclear' | 'loose';
  /** "Maria" in "Maria's doctor". */
  owner?: Phrase;
  /** "Teacher" in "teacher Maria Pop". */
  prefix?: Phrase;
  /** The phrase that this is the owner, prefix or a member of. */
  parent?: Phrase;
  /** The parts of a group: "Maria and Ann". */
  members?: Phrase[];
  preposition?: string;
  /** The phrase right before the preposition: "mayor" for "Paris" in "mayor of Paris". */
  follows?: Phrase;
  /** The phrase right after this one and a preposition: "Paris" for "mayor". */
  complement?: Phrase;
  /** The verb that this is the subject of, or else the one that it comes after. */
  clause?: Clause;
  quote?: Quote;
}

/** A verb with its auxiliaries, and the phrases around it. */
export interface Clause {
  firstToken: number;
  lastToken: number;
  /** The main verb as written, in lower case. */
  verb: string;
  tense: 'past' | 'present' | 'modal' | 'infinitive' | 'participle' | 'imperative';
  passive: boolean;
  progressive: boolean;
  negated: boolean;
  /** After "if", "when" and the like. */
  conditional: boolean;
  subject?: Phrase;
  /** The subject is the best of several that the grammar allows. */
  guessed: boolean;
  /** The phrases after the verb, in order. */
  complements: Phrase[];
}

/** Words between quotation marks. The indexes are those of the marks. */
export interface Quote {
  open: number;
  close: number;
  speaker?: Phrase;
  addressee?: Phrase;
}

/** A shallow reading of one segment's grammar. */
export interface Syntax {
  tokens: Token[];
  /** The outermost phrases, in order. */
  phrases: Phrase[];
  /** Every phrase that may stand for people, inner ones too, in order. */
  people: Phrase[];
  clauses: Clause[];
  startingAt: ReadonlyMap<number, Phrase>;
  endingAt: ReadonlyMap<number, Phrase>;
}

type PhrasePlace = Pick<Phrase, 'text' | 'start' | 'end' | 'firstToken' | 'lastToken' | 'sentence'>;

/** Every field is set from the start: objects of one shape are read several times faster. */
export function createPhrase(kind: Phrase['kind'], place: PhrasePlace): Phrase {
  const { text, start, end, firstToken, lastToken, sentence } = place;
  return {
    kind,
    text,
    start,
    end,
    firstToken,
    lastToken,
    sentence,
    determiner: 'none',
    modifiers: [],
    role: 'loose',
    number: undefined,
    mention: undefined,
    pronoun: undefined,
    owner: undefined,
    prefix: undefined,
    parent: undefined,
    members: undefined,
    preposition: undefined,
    follows: undefined,
    complement: undefined,
    clause: undefined,
    quote: undefined,
  };
}

export function isPerson(phrase: Phrase | undefined): phrase is Phrase {
  return phrase !== undefined && phrase.kind !== 'thing';
}

export function isName(phrase: Phrase): boolean {
  return phrase.mention?.kind === 'name';
}

export function isNoun(phrase: Phrase): boolean {
  return phrase.mention?.kind === 'noun' || phrase.mention?.kind === 'unlisted';
}

/** "I", "we" or "you" in any case. */
export function isParticipant(phrase: Phrase): boolean {
  return phrase.pronoun !== undefined && phrase.pronoun.person !== 3;
}

export function isReflexive(phrase: Phrase): boolean {
  return phrase.pronoun?.cases.includes('reflexive') ?? false;
}

export function agreeInNumber(a: Phrase, b: Phrase): boolean {
  return !a.number || !b.number || a.number === b.number;
}

const LONGEST_CHAIN = 6;

/** The last token of "mayor of a town in France". */
export function endOfComplements(phrase: Phrase): number {
  let last = phrase;
  for (let step = 0; last.complement && step < LONGEST_CHAIN; step++) last = last.complement;
  return last.lastToken;
}

/** The phrases that "France" hangs from in "mayor of a town in France", nearest first. */
export function chainOf(phrase: Phrase): Phrase[] {
  const chain = [phrase];
  for (let next = phrase.follows; next && chain.length < LONGEST_CHAIN; next = next.follows) {
    chain.push(next);
  }
  return chain;
}
