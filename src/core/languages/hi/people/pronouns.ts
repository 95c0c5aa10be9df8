import type { SentencePair } from '../../../check/proofreader';
import type { Clause, Sentence } from '../grammar/clauses';
import { isIn } from '../grammar/words';
import type { Lexicon } from '../lexicon';
import { keySet } from '../spelling';
import { clausesAfter, pronounSubjectOf } from './subjects';

/** The clauses that one "he" or "she" governs, each with the offset where its subject ends. */
interface PronounClauses {
  of: number;
  clauses: (readonly [Clause, number])[];
}

const DOERS = keySet('उसने उन्होंने उन्होने');
/** They too become वह or वे. */
const RIVALS = /\b(?:it|they|those|these|that (?:is|was)|the one)\b/i;

/** वह shows no gender, so only counting can tell which pronoun of the source it stands for. */
export function pronounClauses(
  { source, people }: SentencePair,
  sentences: readonly Sentence[],
  lexicon: Lexicon,
): PronounClauses[] {
  const pronouns = people.flatMap(({ kind, text, gender }, of) =>
    kind === 'pronoun' && /^s?he$/.test(text) ? [{ of, gender }] : [],
  );
  const subjects = sentences.flatMap(({ clauses }) =>
    clauses.flatMap((clause, at): PronounClauses['clauses'][] => {
      const word = pronounSubjectOf(clause, lexicon);
      if (!word && !clause.words.some((each) => isIn(DOERS, each))) return [];
      const later = clausesAfter(at, clauses, !word, lexicon).map((each) => [each, 0] as const);
      return [word ? [[clause, word.end], ...later] : later];
    }),
  );
  const isMixed = new Set(pronouns.map(({ gender }) => gender)).size > 1;
  const hasRivals =
    RIVALS.test(source) ||
    people.some(({ kind, gender }) => kind === 'pronoun' && gender !== pronouns[0]?.gender);
  if (
    isMixed ? subjects.length !== pronouns.length : hasRivals && subjects.length > pronouns.length
  )
    return [];
  return subjects.flatMap((clauses, at) => {
    const pronoun = pronouns[at] ?? pronouns.at(-1);
    return pronoun && clauses.length > 0 ? [{ of: pronoun.of, clauses }] : [];
  });
}
