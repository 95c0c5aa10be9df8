import { wordSet } from '../../text/word-set';
import { isPerson, type Phrase, type Syntax } from '../syntax/phrase';

/** After these a plain pronoun can mean the subject: "she took it with her". */
const SPATIAL = wordSet(
  'with behind around round before beside near above below beneath under upon on in inside about',
);

/** The phrases that a plain pronoun cannot stand for: in "the teacher thanked her", the teacher. */
export function disjointFrom(pronoun: Phrase): Phrase[] {
  const { clause, parent, quote, role } = pronoun;
  const disjoint = [quote?.speaker, quote?.addressee, parent, ...(parent?.members ?? [])];
  if (role !== 'owner' && role !== 'unclear' && clause) {
    const objects = clause.complements.filter(
      (each) => each.role === 'object' && each.firstToken <= clause.lastToken + 3,
    );
    if (role === 'subject') disjoint.push(...clause.complements.slice(0, 3).filter(isArgument));
    else if (!mayMeanSubject(pronoun)) disjoint.push(clause.subject, ...objects);
  }
  if (pronoun.follows) disjoint.push(pronoun.follows);
  return disjoint.filter(isPerson).filter((each) => each !== pronoun);
}

/** Whether the grammar leaves open if the pronoun could be its clause's subject. */
export function mayMeanSubject({ role, preposition, clause }: Phrase): boolean {
  if (role === 'subject' || role === 'owner') return false;
  const hasObject = clause?.complements[0]?.role === 'object';
  const spatial =
    SPATIAL.has(preposition ?? '') &&
    (hasObject || !/^(?:with|on|in|about)$/.test(preposition ?? ''));
  return role === 'unclear' || spatial || clause?.guessed === true;
}

function isArgument({ preposition, role }: Phrase): boolean {
  return role === 'object' || (role === 'oblique' && preposition !== 'as');
}

const OPENING_REACH = 30;

/** The subject that a pronoun in a sentence's opening words looks ahead to: "In her speech, the mayor…" */
export function subjectAhead(pronoun: Phrase, { tokens, startingAt }: Syntax): Phrase | undefined {
  let first = pronoun.firstToken;
  while (tokens[first - 1]?.sentence === pronoun.sentence) {
    if (pronoun.firstToken - --first > OPENING_REACH || tokens[first]?.normal === ',')
      return undefined;
  }
  const opener = tokens[first]?.pos === 'PUNCT' ? tokens[first + 1] : tokens[first];
  if (!opener || !/^(?:ADP|SCONJ|VERB|PART|ADV)$/.test(opener.pos)) return undefined;
  if (opener.pos === 'ADV' && !/^(?:when|once|whenever)$/.test(opener.normal)) return undefined;
  for (let at = pronoun.lastToken + 1; at < first + OPENING_REACH; at++) {
    if (tokens[at]?.sentence !== pronoun.sentence) break;
    const phrase = startingAt.get(at);
    const afterOpening = tokens[at - 1]?.normal === ',' || !pronoun.clause;
    if (phrase?.role === 'subject' && afterOpening) return phrase;
  }
  return undefined;
}
