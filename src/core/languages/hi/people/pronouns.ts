import type { SentencePair } from '../../../check/proofreader';
import { isPluralVerb } from '../grammar/agreement';
import type { Clause, Sentence } from '../grammar/clauses';
import { isIn } from '../grammar/words';
import type { Lexicon } from '../lexicon';
import { keySet } from '../spelling';
import { clausesAfter, pronounSubjectOf } from './subjects';

/** Clauses with one subject, each with the offset where that subject ends. */
type Chain = (readonly [Clause, number])[];

const DOERS = keySet('उसने उन्होंने उन्होने');
/** They too become वह or वे. */
const THINGS = /\b(?:it|that (?:is|was)|the one)\b/i;
const GROUPS = /\b(?:they|those|these)\b/i;

/** वह shows no gender, so only counting can tell which pronoun of the source it stands for. */
export function pronounClauses(
  { source, people }: SentencePair,
  sentences: readonly Sentence[],
  lexicon: Lexicon,
): { of: number; clauses: Chain }[] {
  const all = people.flatMap(({ kind, text, gender }, of) =>
    kind === 'pronoun' ? [{ of, text, gender }] : [],
  );
  const subjects = all.filter(({ text }) => /^s?he$/.test(text));
  const chains = sentences.flatMap(({ clauses }) => chainsOf(clauses, lexicon));
  const isMixed = new Set(all.map(({ gender }) => gender)).size > 1;
  const isCounted = chains.length <= subjects.length;
  const hasGroup = GROUPS.test(source);
  if (!isCounted && (isMixed || hasGroup)) return [];
  const isSplit = new Set(subjects.map(({ gender }) => gender)).size > 1;
  if (isSplit && chains.length !== subjects.length) return [];
  // "His book" brings in no subject, unless there is nobody else that वह could be.
  const pronouns = subjects.length > 0 || people.length > all.length ? subjects : all;
  const mayBeThing = !isCounted && (THINGS.test(source) || subjects.length === 0);
  return chains.flatMap((clauses, at) => {
    const pronoun = pronouns[at] ?? pronouns.at(-1);
    const [first] = clauses[0] ?? [];
    return pronoun && first && (!mayBeThing || isOfPerson(first))
      ? [{ of: pronoun.of, clauses }]
      : [];
  });
}

/** A chain after उसने may be empty: it is still counted. */
function chainsOf(clauses: readonly Clause[], lexicon: Lexicon): Chain[] {
  return clauses.flatMap((clause, at): Chain[] => {
    const word = pronounSubjectOf(clause, lexicon);
    if (!word && !clause.words.some((each) => isIn(DOERS, each))) return [];
    const later = clausesAfter(at, clauses, !word, lexicon).map((each) => [each, 0] as const);
    return [word ? [[clause, word.end], ...later] : later];
  });
}

/** No single thing takes the respectful plural, or sleeps. */
function isOfPerson({ verb }: Clause): boolean {
  return isPluralVerb(verb) || verb.main.kind === 'personal';
}
