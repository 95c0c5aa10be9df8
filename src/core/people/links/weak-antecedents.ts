import type { Reference } from '../references';
import { isNoun, type Phrase } from '../syntax/phrase';
import { verbForms } from '../syntax/words';

/** What follows these is mostly about somebody else: "a critic wrote that she sang well". */
const JUDGING = verbForms(
  'write note remark observe comment conclude rule find determine diagnose testify allege',
  'wrote found',
);
/** What is done to somebody else's work, words or body: "the editor praised her style". */
const APPRAISING = verbForms(
  `praise admire criticise criticize condemn reject dismiss deny approve grant overturn uphold examine
   treat diagnose confiscate seize question doubt commend applaud notice recognise recognize`,
  'upheld',
);

const LAST_EVENTS = /^(?:death|passing|funeral|murder|disappearance)$/i;

/** Being the only one named is not enough where the pronoun may well mean somebody unnamed. */
export function isWeakAntecedent(antecedent: Reference, pronoun: Reference): boolean {
  const { determiner, role, clause, parent, preposition } = antecedent.phrase;
  const distance = pronoun.sentence - antecedent.sentence;
  if (determiner === 'quantifier' || distance > 1) return true;
  // "With the help of a friend, she…"
  const inPassing =
    role === 'oblique' && distance === 0 && (!clause || determiner === 'indefinite');
  const minorOwner = role === 'owner' && isNoun(antecedent.phrase) && parent?.role !== 'subject';
  // "Seen by Dr Patel. He reports nausea."
  const isAgent = preposition === 'by';
  const speaksOfOther = distance === 0 && passesJudgement(antecedent.phrase, pronoun.phrase);
  // "Upon her death, a journalist wrote…"
  const isOutlived =
    pronoun.id < antecedent.id && LAST_EVENTS.test(pronoun.phrase.parent?.text ?? '');
  return isOutlived || inPassing || minorOwner || isAgent || speaksOfOther;
}

function passesJudgement(antecedent: Phrase, { role, parent, clause }: Phrase): boolean {
  const own = antecedent.clause;
  if (antecedent.role !== 'subject' || !own || own.passive) return false;
  const isReported = role === 'subject' || parent?.role === 'subject';
  if (isReported) {
    const isNext = clause !== own && own.complements.every((each) => each.role !== 'object');
    return JUDGING.has(own.verb) && isNext;
  }
  const isAppraised = parent?.role === 'object' && !parent.mention;
  return isAppraised && APPRAISING.has(parent.clause?.verb ?? '');
}
