import { wordSet } from '../../text/word-set';
import type { EnglishLexicon } from '../english/lexicon';
import type { Pronoun } from '../english/pronouns';
import type { Token } from '../mention';
import { isNoun, type Phrase } from './phrase';
import {
  NAMING_VERBS,
  OBJECT_AND_WORD_VERBS,
  TIME_WORDS,
  TWO_OBJECT_VERBS,
  verbForms,
} from './words';

/** "Found her sleeping", "called her “darling”". */
const OBJECT_AND_STATE_VERBS = verbForms(
  'find catch keep leave stop call name dub label imagine picture remember notice spot prevent',
  'found caught kept left stopped dubbed labelled spotted had got',
);
const OWNED_ADJECTIVE = /^(?:own|best|utmost|worst|latest|\w+teenth|\w+ties)$/;
/** Nobody is named to these posts but as somebody's: "named her successor". */
const ALWAYS_SOMEBODYS = wordSet(
  'successor predecessor replacement heir friend rival opponent colleague',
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
  // "Hers" is read as "his" is when it stands alone.
  if (!pronoun.cases.includes('determiner'))
    return pronoun.gender && pronoun.cases.includes('possessive') ? 'unclear' : 'loose';
  const mayBeObject = pronoun.cases.includes('object');
  if (!owned) {
    if (!pronoun.gender || ownsUnreadPhrase(tokens, at)) return 'owner';
    return mayBeObject ? 'loose' : 'unclear';
  }
  if (!pronoun.gender || owned.modifiers[0] === 'own') return 'owner';
  const before = tokens[at - 1];
  const verb = before?.normal ?? '';
  const words = [...owned.modifiers, owned.text.toLowerCase()].join(' ');
  if (mayBeObject && TIME_WORDS.has(words)) return 'loose';
  if (isNoun(owned) && owned.number === 'singular') {
    const isSomebodys =
      owned.mention?.category === 'family' || ALWAYS_SOMEBODYS.has(owned.text.toLowerCase());
    if (!NAMING_VERBS.has(verb) || isSomebodys) return 'owner';
    return mayBeObject ? 'loose' : 'unclear';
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

/** "Did her best", "continued her running", "published her “Theory”": no noun follows at once. */
function ownsUnreadPhrase(tokens: readonly Token[], at: number): boolean {
  const [before, next, after] = [tokens[at - 1], tokens[at + 1], tokens[at + 2]];
  if (!next || next.sentence !== tokens[at]?.sentence) return false;
  if (OWNED_ADJECTIVE.test(next.normal === 'very' ? (after?.normal ?? '') : next.normal))
    return true;
  const takesObject = [TWO_OBJECT_VERBS, OBJECT_AND_WORD_VERBS, OBJECT_AND_STATE_VERBS].some(
    (verbs) => verbs.has(before?.normal ?? ''),
  );
  // Where no verb or preposition precedes it, "her" is no object: "and her recently built…".
  if (!before || /^(?:PUNCT|SCONJ)$/.test(before.pos))
    return next.pos !== 'PUNCT' && next.pos !== 'CCONJ';
  if (takesObject) return false;
  const opensQuotation =
    /^["“‘']$/.test(next.text) && next.end === after?.start && next.start !== tokens[at]?.end;
  const isGerund =
    next.pos === 'VERB' &&
    next.normal.endsWith('ing') &&
    (!after || /^(?:PUNCT|ADP|CCONJ)$/.test(after.pos));
  // The tagger takes "back" for an adverb.
  const isBack = next.pos === 'ADJ' && after?.normal === 'back';
  return opensQuotation || isGerund || isBack;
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
