import type { EnglishLexicon } from '../english/lexicon';
import type { Pronoun } from '../english/pronouns';
import type { Token } from '../mention';
import { isNoun, type Phrase } from './phrase';
import { NAMING_VERBS, TIME_WORDS, TWO_OBJECT_VERBS, verbForms } from './words';

/** "Let her work", "saw her smile", "drove her home". */
const OBJECT_AND_WORD_VERBS = verbForms(
  'let make help see watch hear',
  'made saw seen heard letting',
);
const PLACE_OR_TIME =
  /^(?:home|back|(?:last|next) (?:night|week|month|year|time|\w+day)|\w+ times)$/;

/**
 * Tells an owner ("her book") from a pronoun that stands by itself. Where "her" could be either,
 * "his" is called unclear as well, so that men and women are resolved equally often.
 */
export function pronounRole(
  pronoun: Pronoun,
  tokens: readonly Token[],
  at: number,
  owned: Phrase | undefined,
): 'owner' | 'unclear' | 'loose' {
  if (!pronoun.cases.includes('determiner')) return 'loose';
  const mayBeObject = pronoun.cases.includes('object');
  // "Did her best", "on her own"
  const ownsAdjective = /^(?:own|best|utmost|worst|\w+teenth|\w+ties)$/.test(
    tokens[at + 1]?.normal ?? '',
  );
  if (!owned) return mayBeObject && !ownsAdjective ? 'loose' : 'owner';
  if (!pronoun.gender || owned.modifiers[0] === 'own') return 'owner';
  const before = tokens[at - 1];
  const verb = before?.normal ?? '';
  const words = [...owned.modifiers, owned.text.toLowerCase()].join(' ');
  if (mayBeObject && TIME_WORDS.has(words)) return 'loose';
  if (isNoun(owned) && owned.number === 'singular') {
    const named = NAMING_VERBS.has(verb) && owned.mention?.category !== 'family';
    return named && mayBeObject ? 'loose' : 'owner';
  }
  if (before?.pos === 'VERB' && PLACE_OR_TIME.test(words)) return 'unclear';
  if (owned.mention?.category === 'family') return 'owner';
  // "Gave her book to the boy" has its receiver already.
  if (
    /^(?:g[ai]ve[sn]?|giving|sen[dt]s?|s(?:ell|old)s?|len[dt]s?|(?:show|hand)\w*)$/.test(verb) &&
    tokens[owned.lastToken + 1]?.normal === 'to' &&
    tokens[owned.lastToken + 2]?.pos !== 'VERB'
  )
    return 'owner';
  return TWO_OBJECT_VERBS.has(verb) || OBJECT_AND_WORD_VERBS.has(verb) ? 'unclear' : 'owner';
}

/** "He or she", "his/her", "s/he" and "(s)he" show no gender. */
export function isEitherGender(tokens: readonly Token[], at: number, lexicon: EnglishLexicon) {
  const word = (offset: number) => tokens[at + offset]?.normal ?? '';
  const genderAt = (offset: number) => lexicon.pronoun(word(offset))?.gender;
  if (!genderAt(0)) return false;
  if (/^(?:s[/)]|\(s\))$/.test(word(-2) + word(-1)) || word(-1) === '(s)') return true;
  const paired = (other: number, between: string) =>
    /^\(?(?:or|\/)$/.test(between) && ![undefined, genderAt(0)].includes(genderAt(other));
  return (
    paired(2, word(1)) ||
    paired(-2, word(-1)) ||
    paired(3, word(1) + word(2)) ||
    paired(-3, word(-2) + word(-1))
  );
}
