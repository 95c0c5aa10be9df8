import type { Gender } from '../../../../gender';
import { overlaps, type Span } from '../../../../text/span';
import type { Controller } from '../../inflection/agreeing-words';
import { agreeingWith } from '../../inflection/noun';
import type { NounReading } from '../../lexicon/readings';
import type { ExpectedPerson } from '../expectations';
import { keyAt, keysOf, wordOf, type Sentence, type Stretch } from '../sentence';
import { FUNCTION_WORDS } from '../words';
import { inTheirCase } from './vocatives';

/** A noun, name or pronoun for a person, understood in one way. */
export interface Head extends Stretch, Controller {
  kind: 'noun' | 'name' | 'pronoun';
  /** The gender that it gives the words that agree. */
  gender: Gender;
  definite: boolean;
  /** Only a noun of the lexicon has one. */
  reading?: NounReading;
}

/** A place where a person is named, with each way to understand the words there. */
export interface Mention {
  heads: Head[];
  /** Index into the expected people. */
  person?: number;
}

export const LONGEST_NOUN = 5;

const PRONOUNS = new Map<string, Pick<Head, 'gender' | 'number'>>([
  ['el', { gender: 'masculine', number: 'singular' }],
  ['dânsul', { gender: 'masculine', number: 'singular' }],
  ['dumnealui', { gender: 'masculine', number: 'singular' }],
  ['ea', { gender: 'feminine', number: 'singular' }],
  ['dânsa', { gender: 'feminine', number: 'singular' }],
  ['dumneaei', { gender: 'feminine', number: 'singular' }],
  ['ei', { gender: 'masculine', number: 'plural' }],
  ['ele', { gender: 'feminine', number: 'plural' }],
]);

export function findMentions(sentence: Sentence, people: readonly ExpectedPerson[]): Mention[] {
  const waiting = people
    .map((person, index) => ({ ...person, index }))
    .sort((a, b) => b.start - a.start);
  const mentions: Mention[] = [];
  for (let first = 0; first < sentence.tokens.length; first++) {
    const token = sentence.tokens[first];
    if (!token?.isWord || isFormOfBe(sentence, first)) continue;
    while ((waiting.at(-1)?.end ?? Infinity) <= token.start) waiting.pop();
    const next = waiting.at(-1);
    const person = next && overlaps(next, token) ? next : undefined;
    const nouns = person?.readings
      ? headsOf(person.readings, first, lastTokenIn(sentence, first, person))
      : nounsAt(sentence, first);
    const heads =
      nouns.length > 0 ? inTheirCase(sentence, nouns) : othersAt(sentence, first, person);
    const [head] = heads;
    if (!head) continue;
    // A person's span is spent on its first head, so "director" in "doamna director" has none.
    if (person) waiting.pop();
    if (!isOneOfTwoForms(sentence, head)) mentions.push({ heads, person: person?.index });
    first = head.last;
  }
  return mentions;
}

function nounsAt(sentence: Sentence, first: number): Head[] {
  const token = sentence.tokens[first];
  if (!token || FUNCTION_WORDS.has(token.key)) return [];
  const furthest = Math.min(first + LONGEST_NOUN, sentence.tokens.length) - 1;
  for (let last = furthest; last >= first; last--) {
    const readings = sentence.readingsOf(keysOf(sentence, first, last));
    if (readings.length === 0) continue;
    // With a capital it is a surname, unless it is addressed or has a name after it.
    const isTitle = sentence.tokens[last + 1]?.isName || /^stima/.test(keyAt(sentence, first - 1));
    if (token.isName && !isTitle) return [];
    return headsOf(readings, first, last);
  }
  return [];
}

function headsOf(readings: readonly NounReading[], first: number, last: number): Head[] {
  return readings.map((reading) => ({
    kind: 'noun',
    first,
    last,
    reading,
    gender: agreeingWith(reading.noun, reading.features),
    number: reading.features.number,
    definite: reading.features.definite,
    isOblique: reading.features.case === 'oblique',
  }));
}

function lastTokenIn({ tokens }: Sentence, first: number, { end }: Span): number {
  let last = first;
  while ((tokens[last + 1]?.end ?? Infinity) <= end) last++;
  return last;
}

function othersAt(sentence: Sentence, first: number, person?: ExpectedPerson): Head[] {
  const pronoun = PRONOUNS.get(keyAt(sentence, first));
  const shared = { first, last: first, definite: true, isOblique: false };
  // "Fostul ei partener".
  const isOwner = /^(?:fost|no[ui]|propri|singur|prim|ultim|drag)\p{L}{0,4} ei$/u.test(
    keysOf(sentence, first - 1, first),
  );
  if (pronoun && !isOwner) return [{ ...shared, ...pronoun, kind: 'pronoun' }];
  if (!person || !isName(sentence, first)) return [];
  let last = first;
  while (sentence.tokens[last + 1]?.isName) last++;
  return [
    { ...shared, last, kind: 'name', gender: person.gender ?? 'masculine', number: 'singular' },
  ];
}

/** The first word of a sentence is a name only if it is no common word. */
function isName(sentence: Sentence, at: number): boolean {
  const token = sentence.tokens[at];
  if (!token || !/^\p{Lu}/u.test(token.text)) return false;
  return token.isName || sentence.dictionary.has(token.text) || !sentence.dictionary.has(token.key);
}

/** "Inginer/ingineră" and "candidat(ă)" are meant for either gender. */
function isOneOfTwoForms(sentence: Sentence, head: Head): boolean {
  const { start, end } = wordOf(sentence, head);
  return (
    /\/ ?$/.test(sentence.text.slice(Math.max(0, start - 2), start)) ||
    /^(?: ?\/|\()/.test(sentence.text.slice(end, end + 2))
  );
}

/** In "să fiu" and "să nu mai fii", nobody's son is meant. */
function isFormOfBe(sentence: Sentence, index: number): boolean {
  if (!/^fi[ui]$/.test(keyAt(sentence, index))) return false;
  const before = [3, 2, 1].map((back) => keyAt(sentence, index - back)).join(' ');
  return /(?:^| )să(?: nu)?(?: mai)?$/.test(before);
}
