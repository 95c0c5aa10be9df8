import type { Gender } from '../../gender';
import { only } from '../collections';
import type { Token } from '../mention';
import { standingOf } from '../syntax/assertion';
import { isNoun, type Phrase, type Syntax } from '../syntax/phrase';
import { BE } from '../syntax/words';

export const SEX_ADJECTIVES = new Map<string, Gender>([
  ['female', 'feminine'],
  ['male', 'masculine'],
]);
/** These count only right before the role: "woman doctor", but not "boy scout leader". */
const NOUNS = new Map<string, Gender>([
  ...['woman', 'women', 'lady', 'girl'].map((word) => [word, 'feminine'] as const),
  ...['man', 'men', 'gentleman', 'boy'].map((word) => [word, 'masculine'] as const),
]);
const ALTERNATIVE = /^(?:and|or|\/)$/;

/** "A female doctor", "the doctor is male"; but not "male and female doctors". */
export function statedGender(phrase: Phrase, syntax: Syntax): [Token, Gender] | undefined {
  const word = predicateOf(phrase, syntax) ?? modifierOf(phrase, syntax);
  const gender = word && (SEX_ADJECTIVES.get(word.normal) ?? NOUNS.get(word.normal));
  return word && gender && [word, gender];
}

function predicateOf({ role, clause }: Phrase, syntax: Syntax): Token | undefined {
  const { tokens, startingAt } = syntax;
  if (role !== 'subject' || !clause || !BE.has(clause.verb) || clause.negated) return undefined;
  // "If the patient is female"
  if (standingOf(clause, syntax) !== 'asserted') return undefined;
  const at = clause.lastToken + 1;
  const alone = (startingAt.get(at)?.lastToken ?? at) === at;
  const stated = SEX_ADJECTIVES.has(tokens[at]?.normal ?? '');
  return stated && alone && !ALTERNATIVE.test(tokens[at + 1]?.normal ?? '')
    ? tokens[at]
    : undefined;
}

function modifierOf(phrase: Phrase, { tokens }: Syntax): Token | undefined {
  const { mention, owner, prefix, firstToken } = phrase;
  if (!mention || !isNoun(phrase) || mention.ownGender) return undefined;
  const wordAt = (at: number) => tokens[at]?.normal ?? '';
  const last = mention.firstToken - 1;
  const from = owner ? owner.lastToken + 1 : firstToken;
  const found = tokens.slice(from, last + 1).filter(({ normal }, offset) => {
    const at = from + offset;
    if (ALTERNATIVE.test(wordAt(at - 1)) && /(?:male|men)$/.test(wordAt(at - 2))) return false;
    if (ALTERNATIVE.test(wordAt(at + 1)) && /(?:male|men)$/.test(wordAt(at + 2))) return false;
    // In "female student adviser" the word may describe the student.
    if (prefix && prefix.lastToken > at) return false;
    return SEX_ADJECTIVES.has(normal) || (NOUNS.has(normal) && at === last);
  });
  return (
    only(found.map(({ normal }) => SEX_ADJECTIVES.get(normal) ?? NOUNS.get(normal))) && found[0]
  );
}
