import type { Party } from '../../../voices/voices';
import { genderOf } from '../endings';
import { isPluralVerb } from '../grammar/agreement';
import type { Clause, Sentence } from '../grammar/clauses';
import {
  DATIVES,
  ERGATIVES,
  OTHER_CASES,
  POSSESSIVES,
  PRONOUNS,
  THIRD_PERSONS,
} from '../grammar/closed';
import { lacksPerson } from '../grammar/dropped';
import { bareNominals } from '../grammar/nominals';
import type { VerbGroup } from '../grammar/verb-group';
import { isIn, postpositionOf } from '../grammar/words';
import type { Lexicon } from '../lexicon';
import { keySet } from '../spelling';
import {
  fits,
  isJoint,
  isOutranked,
  nominativeOf,
  obliqueOf,
  type Pronoun,
  type Subject,
} from './pronouns';
import { opensSpeech } from './speech';

/** A clause whose subject is "I", "we" or "you". */
export interface VoicedClause extends Subject {
  clause: Clause;
}

/** The party that the next clause may leave out. */
interface Topic extends Subject {
  /** It was last named with ने or को. */
  isDoer: boolean;
  verb?: VerbGroup;
}

/** What is sent or ordered is the likelier one to come or arrive. */
const SENT = keySet('भेज भिजवा मँगा मँगवा बुला फेंक बुक ऑर्डर');
/** After these, "रही हो" is a third person's subjunctive. */
const SUPPOSING = keySet('शायद मानो जैसे चाहे अगर यदि जो कहीं संभव सकता भले');
/** With no subject at all, these are the speaker's: "समझ गया", "नहीं जानता". */
const KNOWING = keySet('समझ जान भूल सुन चाह');

export function voicedClauses(sentence: Sentence, lexicon: Lexicon): VoicedClause[] {
  const { clauses } = sentence;
  const subjects: (Subject | undefined)[] = [];
  const hints = hintsOf(sentence);
  let topic: Topic | undefined;
  let waiting: Subject | undefined;
  for (const [at, clause] of clauses.entries()) {
    if (opensSpeech(clauses[at - 1], clause)) break;
    const { verb, words } = clause;
    const named = words.flatMap((word) => nominativeOf(word) ?? []);
    const isOwn = (each: Subject) => fits(each.pronoun, verb) && !isOutranked(each, clause);
    const own = named.findLast(isOwn);
    const isTheirs = named.some((each) => isJoint(each, clause));
    let subject: Subject | undefined;
    if (own) subject = isTheirs || isErgative(clause, own) ? undefined : own;
    else if (waiting && fits(waiting.pronoun, verb) && !hasThirdPerson(clause)) subject = waiting;
    else {
      const marked = byEnding(clause, hints.isSupposing);
      const carried = topic && continues(clause, topic, lexicon) ? topic : undefined;
      subject = carried ?? marked ?? (topic ? undefined : implied(clause, hints, lexicon));
      subject &&= { pronoun: subject.pronoun, party: subject.party };
    }
    subjects.push(subject);
    waiting = isTheirs ? undefined : named.find((each) => !isOwn(each));
    topic = nextTopic(clause, subject, topic);
  }
  const [first, second] = clauses;
  const later = subjects[1];
  if (first && second && later && !subjects[0] && /^इस|^तो$/u.test(second.opener ?? '')) {
    const ahead = { ...later, isDoer: true, verb: second.verb };
    if (continues(first, ahead, lexicon))
      subjects[0] = { pronoun: later.pronoun, party: later.party };
  }
  return clauses.flatMap((clause, at) => (subjects[at] ? [{ ...subjects[at], clause }] : []));
}

function hintsOf({ words, clauses, isQuestion }: Sentence) {
  const hasCommand = clauses.some(({ verb }) => verb.finite.form === 'imperative');
  return {
    isQuestion,
    isSupposing: words.some((word) => isIn(SUPPOSING, word)),
    isRequest: words.some(({ key }) => key === 'कृपया'),
    addresses: hasCommand || words.some(({ key }) => /^(?:अपन[ाेी]|सर|मैडम)$/u.test(key)),
    hasOthers: words.some((word) => isIn(THIRD_PERSONS, word) || /^(?:उस|उन|हम)/u.test(word.key)),
  };
}

/** A ने after the pronoun means that a verb between them was not seen. */
function isErgative({ words, verb }: Clause, { word }: Subject): boolean {
  const isLater = (start: number) => start > (word?.start ?? 0);
  return verb.followsObject && words.some((each) => isIn(ERGATIVES, each) && isLater(each.start));
}

function hasThirdPerson(clause: Clause): boolean {
  return clause.words.some(
    (word) => isIn(PRONOUNS, word) && word.key !== 'यह' && !postpositionOf(word),
  );
}

const subjectOf = (pronoun: Pronoun, party: Party): Subject => ({ pronoun, party });

/** The endings that can be nobody else's. */
function byEnding(clause: Clause, isSupposing: boolean): Subject | undefined {
  const { person, finite, agreeing, followsObject, last } = clause.verb;
  if (person === 'मैं') return followsObject ? undefined : subjectOf('मैं', 'speaker');
  if (finite.form === 'imperative') return subjectOf(person === 'तुम' ? 'तुम' : 'आप', 'addressee');
  if (person !== 'तुम' || followsObject) return undefined;
  if (finite.form === 'future') return subjectOf('तुम', 'addressee');
  const ending = agreeing[0]?.ending ?? last.before?.ending;
  const isAsked = agreeing.length > 0 || /state$|quality$/.test(last.before?.kind ?? '');
  const isOthers =
    hasThirdPerson(clause) || (isSupposing && ending !== 'े') || clause.verb.isPassive;
  const isWish = agreeing.length === 0 && bareNominals(clause).length > 0;
  return isAsked && ending !== 'ा' && !isOthers && !isWish
    ? subjectOf('तुम', 'addressee')
    : undefined;
}

function continues(clause: Clause, topic: Topic, lexicon: Lexicon): boolean {
  const { verb, opener } = clause;
  // "इतना थका था कि सो गया" goes on; "जानता था कि सो गया" reports of another.
  const isReport =
    opener === 'कि' && topic.verb?.main.kind !== 'personal' && topic.verb?.main.stem !== 'हो';
  const isAnother = opener === 'जो' && topic.verb?.main.form !== 'copula';
  const isShared = topic.pronoun === 'आप' && clause.words[0]?.key === 'साथ';
  if (isReport || isAnother || isShared || !fits(topic.pronoun, verb)) return false;
  const [now, earlier] = [verb, topic.verb].map((each) => each?.agreeing[0]?.ending);
  if (now && earlier && genderOf(now) !== genderOf(earlier)) return false;
  if (topic.pronoun !== 'मैं' && topic.pronoun !== 'तू' && !isPluralVerb(verb)) return false;
  return lacksPerson(clause, lexicon, topic.isDoer);
}

/** A subject that the sentence never names. */
function implied(clause: Clause, hints: ReturnType<typeof hintsOf>, lexicon: Lexicon) {
  const { verb, opener } = clause;
  if (hints.isRequest && verb.finite.form === 'subjunctive' && verb.person === 'many') {
    return subjectOf('आप', 'addressee');
  }
  if (hints.hasOthers || opener === 'कि' || !lacksPerson(clause, lexicon)) return undefined;
  if (hints.isQuestion) {
    return hints.addresses && verb.person === 'many' ? subjectOf('आप', 'addressee') : undefined;
  }
  // "मुझे भूल गया" is somebody else, and "मेरी जान गई" a noun.
  const isBare =
    bareNominals(clause).length === 0 &&
    !clause.words.some(obliqueOf) &&
    !isIn(POSSESSIVES, verb.first.before);
  const isOwnMind = KNOWING.has(verb.main.stem) && isBare && !opener;
  return isOwnMind && fits('मैं', verb) ? subjectOf('मैं', 'speaker') : undefined;
}

function nextTopic(clause: Clause, subject: Subject | undefined, topic: Topic | undefined) {
  const { verb, words } = clause;
  if (subject) {
    return verb.finite.form === 'imperative' ? undefined : { ...subject, isDoer: false, verb };
  }
  const hasRival = words.some(
    (word) =>
      [DATIVES, ERGATIVES, OTHER_CASES].some((set) => isIn(set, word)) &&
      !obliqueOf(word) &&
      !(word.before && obliqueOf(word.before)),
  );
  const doer = words.flatMap((word) => obliqueOf(word) ?? [])[0];
  const sends = isIn(SENT, verb.first.before) || SENT.has(verb.main.stem);
  if (doer && !hasRival && !sends && !hasThirdPerson(clause)) return { ...doer, isDoer: true };
  const isAside = clause.opener !== undefined && /^ज[ोि]/u.test(clause.opener);
  return isAside ? topic : undefined;
}
