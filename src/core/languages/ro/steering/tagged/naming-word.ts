import type { GrammaticalNumber } from '../../../../gender';
import { capitalise } from '../../../../text/capitalise';
import type { Span } from '../../../../text/span';
import type { Noun } from '../../inflection/noun';

/** The word to give with a tag. The model copies it, so it has the capital and title it will need. */
export function namingWord(
  text: string,
  person: Span & { number: GrammaticalNumber },
  noun: Noun,
): string {
  const before = text.slice(0, person.start);
  const isOneKnownWoman =
    noun.withoutTitle && /\bthe $/i.test(before) && person.number === 'singular';
  const word = isOneKnownWoman
    ? noun.form({ number: 'singular', definite: true, case: 'direct' })
    : noun.lemma;
  const opens = /^[^\p{L}\p{N}]*(?:The )?$/u.test(before) && text[person.end] !== "'";
  return opens ? capitalise(word) : word;
}
