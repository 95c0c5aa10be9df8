import type { Lexicon } from '../lexicon';
import { keySet } from '../spelling';
import type { Clause } from './clauses';
import { DATIVES, ERGATIVES, GENITIVES, POSSESSIVES, PRONOUNS, RELATIVES } from './closed';
import { bareNominals, nounEndingAt } from './nominals';
import { isLinking, predicateOf } from './predicates';
import { isAdjective, isIn, type Word } from './words';

/** After these, the subject is most often the same as before. */
const CARRYING = keySet('और इसलिए इसीलिए फिर तथा');
/** Verbs with a dative for the one who feels or knows: "मुझे आता है". */
const EXPERIENCES = keySet('आ पहुँच चढ़');

/**
 * Whether a clause leaves out its subject, and a person fits there. `isDoer` says that the person
 * was last named with ने or को, so that the thing of that clause is as likely to go on.
 */
export function lacksPerson(clause: Clause, lexicon: Lexicon, isDoer = false): boolean {
  const { verb, words, opener = '' } = clause;
  if (verb.followsObject || verb.isPassive || words.some((word) => isIn(ERGATIVES, word)))
    return false;
  if (RELATIVES.has(opener) && opener !== 'जो') return false;
  const nominals = bareNominals(clause).filter(({ key }) => key !== 'जो' || opener !== 'जो');
  const { kind, stem } = verb.main;
  const hasDative = words.some((word) => isIn(DATIVES, word));
  if (isLinking(verb.main)) {
    if (stem === 'लग' && verb.first.before?.key.endsWith('ने'))
      return nominals.length === 0 && !hasDative;
    const predicate = predicateOf(clause);
    const noun = predicate && nounEndingAt(predicate, lexicon);
    const isPersonal = noun !== undefined || /state$/.test(predicate?.kind ?? '');
    const rest = nominals.filter(
      ({ start }) => start < (noun?.first ?? predicate ?? verb.first).start,
    );
    const isLiving = stem === 'रह' && verb.main.form === 'imperfective';
    return (isPersonal || isLiving) && rest.length === 0 && !hasDative;
  }
  if (kind === 'impersonal') return false;
  if (kind === 'transitive' || kind === 'unergative')
    return areObjects(nominals, clause, hasDative, lexicon);
  if (!nominals.every((word) => word.kind === 'place')) return false;
  if (kind === 'personal') return true;
  if (hasDative && EXPERIENCES.has(stem)) return false;
  return !isDoer || nominals.length > 0 || CARRYING.has(opener);
}

/** One thing at most, beside the noun of a verb such as "इंतज़ार करना". */
function areObjects(
  nominals: readonly Word[],
  { verb }: Clause,
  hasDative: boolean,
  lexicon: Lexicon,
): boolean {
  const host = /^कर(?:व?ा)?$/u.test(verb.main.stem) ? nominals.at(-1) : undefined;
  if (host && (nounEndingAt(host, lexicon) || (isIn(PRONOUNS, host) && host.kind !== 'thing')))
    return false;
  const objects = host ? nominals.slice(0, -1) : nominals;
  // In "फ़ोन काम करता है" the thing does the work.
  const most = host && (host.key === 'काम' || hasDative) ? 0 : 1;
  return objects.length <= most && objects.every((word) => isThing(word, lexicon));
}

/** An unlisted word may be somebody's name, but a name has no plural and no modifier. */
function isThing(word: Word, lexicon: Lexicon): boolean {
  const { kind, key, before } = word;
  if (kind === 'thing' || kind === 'place') return true;
  if (isIn(PRONOUNS, word) || nounEndingAt(word, lexicon)) return false;
  const isModified =
    isIn(POSSESSIVES, before) || isIn(GENITIVES, before) || (!!before && isAdjective(before));
  return isModified || /(?:ें|एं|ियां)$/u.test(key);
}
