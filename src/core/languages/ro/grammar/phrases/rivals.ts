import type { Gender, GrammaticalNumber } from '../../../../gender';
import { paradigmOf } from '../../inflection/adjectives';
import { keyAt, type Sentence } from '../sentence';
import { FUNCTION_WORDS } from '../words';

const FURTHEST_RIVAL = 14;

const ENDINGS: Record<GrammaticalNumber, Record<Gender, RegExp>> = {
  singular: { masculine: /(?:[^aăei]|le|lui|[^l]e)$/, feminine: /(?:[aăe]|ei|ii|zi)$/ },
  plural: { masculine: /(?:i|ilor)$/, feminine: /(?:[ei]|lor)$/ },
};

const OTHER_NUMBER = {
  singular: /(?:[ie]lor|uri(?:le)?|..[ie]le)$/,
  plural: /(?:ului|..[^aeiou]ei)$/,
};

/**
 * Whether a noun before this token could own a later word of this gender, as "cartea" owns
 * "publicată" in "cartea profesorului publicată ieri".
 */
export function hasRival(
  sentence: Sentence,
  before: number,
  gender: Gender,
  number: GrammaticalNumber,
  reach = FURTHEST_RIVAL,
): boolean {
  for (let at = before - 1; at >= Math.max(0, before - reach); at--) {
    const token = sentence.tokens[at];
    if (!token || /^[.!?;:]$/.test(token.key)) return false;
    if (token.isName || /^(?:un|cel|una|cea|cei|cele|unul)$/.test(token.key)) return true;
    const fits = ENDINGS[number][gender].test(token.key) && !OTHER_NUMBER[number].test(token.key);
    if (fits && mayBeNoun(sentence, at)) return true;
  }
  return false;
}

/** Irregular nouns are in no class, so only what is surely something else is ruled out. */
function mayBeNoun(sentence: Sentence, at: number): boolean {
  const { dictionary, tokens } = sentence;
  const key = keyAt(sentence, at);
  if (!tokens[at]?.isWord || FUNCTION_WORDS.has(key) || /^\p{L}{1,2}-/u.test(key)) return false;
  const followsAuxiliary = /(?:^|-)(?:am|ai|a|ați|au|fost)$/.test(keyAt(sentence, at - 1));
  if (followsAuxiliary && /[ts](?:-o)?$/.test(key)) return false;
  const isNominal = dictionary.isIn(key, 'noun');
  return isNominal || !dictionary.isIn(key, 'verb') || paradigmOf(key, dictionary) !== undefined;
}
