import { wordSet } from '../text/word-set';
import type { Discourse, Reference } from './references';
import { chainOf, isName, isNoun, isParticipant, type Phrase } from './syntax/phrase';
import { BE } from './syntax/words';

/** Parts that anybody may play in a manual, a licence or a contract. */
const STOCK_ROLES = wordSet(
  `user reader developer maintainer contributor administrator admin author owner operator customer
   client consumer visitor reviewer programmer licensor licensee holder recipient sender caller
   applicant participant member subscriber buyer seller tenant landlord employee employer`,
);
const FEWEST_MANUAL_CLAUSES = 8;
/** In clauses. A short note can instruct and still mean one doctor by "the doctor". */
const LONGER_THAN_A_LETTER = 60;

/** Makes a test of whether a person, given by all their references, is nobody in particular. */
export function createGenericTest(discourse: Discourse): (person: readonly Reference[]) => boolean {
  const { manual, long } = genreOf(discourse);
  const usedGenerically = new Set(
    discourse.references
      .filter(({ phrase }) => isNoun(phrase) && isKind(phrase))
      .map(({ phrase }) => phrase.mention?.lemma),
  );

  const namesNobody = (phrase: Phrase): boolean => {
    const { determiner, mention, number, owner } = phrase;
    if (phrase.kind === 'somebody')
      return determiner !== 'definite' && /^(?:any|every|no|whoever)/i.test(phrase.text);
    if (phrase.members) return phrase.members.every(namesNobody);
    if (phrase.role === 'modifier' || isKind(phrase)) return true;
    if (manual && number === 'plural' && !isPast(phrase)) return true;
    if (determiner === 'indefinite' || (manual && determiner === 'none'))
      return isSupposed(phrase, manual);
    if (owner && (isName(owner) || owner.pronoun?.person === 1)) return false;
    const lemma = mention?.lemma ?? '';
    if (manual && STOCK_ROLES.has(lemma)) return true;
    if (isPast(phrase)) return false;
    return lemma === 'user' || (manual && (long || usedGenerically.has(lemma)));
  };

  return (person) => {
    const phrases = person.map(({ phrase }) => phrase);
    if (phrases.some((each) => isName(each) || each.pronoun?.gender)) return false;
    const [first] = phrases.filter((each) => !each.pronoun);
    if (!first) return false;
    // "If you are a maintainer"
    if (phrases.some(isParticipant)) return manual && first.clause?.conditional === true;
    const subject = phrases.find(
      (each) => each.role === 'subject' && each.sentence === first.sentence,
    );
    const lead = subject && !subject.pronoun ? subject : first;
    // "They are teachers"
    const describesSomebody = lead.role === 'object' && BE.has(lead.clause?.verb ?? '');
    if (describesSomebody && lead.clause?.subject?.pronoun && !manual) return false;
    return namesNobody(lead) && (manual || isKind(lead) || !phrases.some(isPast));
  };
}

/** "Every student", "users". */
function isKind({ determiner, number, modifiers }: Phrase): boolean {
  if (determiner === 'quantifier') return true;
  const counted = modifiers.some((word) =>
    /^(?:\d|two|three|four|five|six|seven|eight|nine|ten|both|several)/.test(word),
  );
  return determiner === 'none' && number === 'plural' && !counted;
}

function isPast({ clause }: Phrase): boolean {
  return clause?.tense === 'past' && !clause.conditional;
}

/** "A good teacher listens", "if a maintainer asks", "ask a doctor". */
function isSupposed(phrase: Phrase, manual: boolean): boolean {
  const head = chainOf(phrase.parent ?? phrase).at(-1) ?? phrase;
  const { clause } = head;
  if (manual) return !isPast(phrase);
  if (!clause || clause.tense === 'past' || clause.progressive) return false;
  if (clause.conditional || clause.tense === 'imperative') return true;
  if (head.role !== 'subject') return false;
  if (clause.tense === 'modal') return clause.verb !== 'be' || clause.complements.length > 0;
  // "A teacher is here" says where somebody is.
  return !BE.has(clause.verb) || clause.complements[0]?.role === 'object';
}

/** Instructions tell little of the past, and much of what can or should be done. */
function genreOf({ passages }: Discourse): { manual: boolean; long: boolean } {
  const count = { all: 0, past: 0, instructing: 0, personal: 0 };
  for (const { syntax } of passages) {
    for (const { tense, subject, conditional } of syntax.clauses) {
      if (tense === 'infinitive' || tense === 'participle') continue;
      count.all++;
      if (tense === 'past') count.past++;
      if (tense === 'modal' || tense === 'imperative' || conditional) count.instructing++;
      if (subject?.pronoun?.number === 'singular' || (subject && isName(subject))) count.personal++;
    }
  }
  const share = (part: number) => part / count.all;
  const impersonal = share(count.past) < 0.3 && share(count.personal) < 0.15;
  return {
    manual: count.all >= FEWEST_MANUAL_CLAUSES && impersonal && share(count.instructing) > 0.15,
    long: count.all >= LONGER_THAN_A_LETTER,
  };
}
