import { wordSet } from '../../text/word-set';
import { CONFIDENCE } from '../confidence';
import { standingOf } from '../syntax/assertion';
import { agreeInNumber, isName, isNoun, isPerson, isReflexive } from '../syntax/phrase';
import type { Clause, Phrase, Syntax } from '../syntax/phrase';
import { BE, LINKING_VERBS, NAMING_VERBS, verbForms } from '../syntax/words';
import type { LocalLink } from './link';
import { phraseAfter, roleList } from './role-lists';

/** The role after "as" is the subject's, whoever else is named: "she works for him as a cook". */
const SUBJECT_AS = verbForms(
  'work serve act qualify volunteer join succeed replace resign retire start begin continue return',
  'began begun',
);
/** The role after "as" is the object's: "they hired her as a cook". */
const OBJECT_AS = verbForms(
  `hire employ appoint elect name choose recruit engage nominate select install confirm introduce
   describe regard know recognise recognize remember identify list register certify train`,
  'chose chosen knew known',
);
/** Here "as" says what somebody only seems to be. */
const PRETENCE = verbForms(
  'dress pose disguise cast star appear play treat portray pass masquerade voice feature perform',
  'starred starring',
);
const COMPARISON = wordSet('such well same just much many');
const PROMOTION = verbForms('promote demote', 'rose risen');
/** Words that may stand between a verb and its predicate. */
const FILLERS = /^(?:both|all|once|also|first|only|not|just)$/;
const DENIAL = /\b(?:not(?! only| just)|n't|never|no|neither|almost|hardly)\b/;
const MOST_ADVERBS = 3;

/** "She is an engineer", "they elected her president", "as a doctor, she knows". */
export function linkPredicates(syntax: Syntax): LocalLink[] {
  const links: LocalLink[] = [];
  const describe = (who: Phrase | undefined, first: Phrase | undefined, guessed: boolean) => {
    if (!first || !isPerson(who) || who === first) return;
    const confidence = guessed ? CONFIDENCE.probable : CONFIDENCE.grammatical;
    const joins = (next: Phrase) => !isName(next) && (!next.prefix || next.determiner === 'none');
    for (const role of roleList(syntax, first, joins)) {
      if (isPredicate(role, who))
        links.push({ from: role, to: who, kind: 'predicate', confidence });
    }
  };
  for (const clause of syntax.clauses) {
    if (clause.negated) continue;
    for (const [who, role, guessed] of predicationsOf(clause, syntax)) {
      // "Is she a doctor?" needs a feminine doctor, but "Is the doctor a woman?" settles nothing.
      const tellsGender = role?.mention?.ownGender !== undefined && who?.mention !== undefined;
      const standing = tellsGender ? standingOf(clause, syntax) : 'asserted';
      if (standing !== 'open') describe(who, role, guessed || standing === 'hedged');
    }
  }
  for (const phrase of syntax.phrases) {
    if (opensAsRole(phrase, syntax)) describe(subjectAfter(phrase, syntax), phrase, false);
    // "Her job as a translator is hard."
    const job = !phrase.clause && isRoleAfterAs(phrase, syntax) ? phrase.follows : undefined;
    if (job?.kind === 'thing') describe(job.owner, phrase, false);
  }
  return links;
}

type Predication = [who: Phrase | undefined, role: Phrase | undefined, guessed: boolean];

function* predicationsOf(clause: Clause, syntax: Syntax): Generator<Predication> {
  const { verb, passive, subject, guessed } = clause;
  const [first, second] = clause.complements.filter(
    (each) => each !== subject && !isReflexive(each),
  );
  if (!first) return;
  const direct = first.role === 'object' && followsVerb(first, clause, syntax);
  if (
    direct &&
    (LINKING_VERBS.has(verb) || (passive && (NAMING_VERBS.has(verb) || verb === 'called')))
  ) {
    const named = subject?.text.toLowerCase() === 'name' && BE.has(verb) && isName(first);
    yield [named ? subject.owner : subject, first, guessed];
  } else if (direct && NAMING_VERBS.has(verb) && second?.firstToken === first.lastToken + 1) {
    yield [first, second, false];
  }
  if (PROMOTION.has(verb)) {
    const rank = clause.complements.find((each) => each.preposition === 'to');
    yield [direct ? first : subject, rank, guessed];
  }
  const role = clause.complements.find((each) => isRoleAfterAs(each, syntax));
  if (role && !PRETENCE.has(verb)) yield* bearerOf(role, clause, direct ? first : undefined);
}

/** Whose role comes after "as". */
function* bearerOf(role: Phrase, clause: Clause, object?: Phrase): Generator<Predication> {
  const { verb, passive, subject, guessed } = clause;
  const others = clause.complements.filter(
    (each) => each.start < role.start && isPerson(each) && !isReflexive(each),
  );
  // "Her career as a pilot"
  const owner = role.follows?.owner;
  if (SUBJECT_AS.has(verb) || (passive && OBJECT_AS.has(verb))) yield [subject, role, guessed];
  else if (object && OBJECT_AS.has(verb)) yield [object, role, others.length > 1];
  else if (owner?.pronoun) yield [owner, role, others.length > 0];
  else if (others.length === 0 && !BE.has(verb)) yield [subject, role, guessed || !!object];
}

/** Only adverbs stand between the verb and the phrase, or the subject of a question. */
function followsVerb(phrase: Phrase, clause: Clause, { tokens, endingAt }: Syntax): boolean {
  const before = endingAt.get(phrase.firstToken - 1);
  const skips = before && (before === clause.subject || isReflexive(before));
  const end = (skips ? before : phrase).firstToken;
  if (end - clause.lastToken > MOST_ADVERBS + 1) return false;
  const between = tokens.slice(clause.lastToken + 1, end);
  if (DENIAL.test(between.map(({ normal }) => normal).join(' '))) return false;
  return between.every(({ pos, normal }) => pos === 'ADV' || FILLERS.test(normal));
}

function isRoleAfterAs({ preposition, firstToken }: Phrase, { tokens }: Syntax): boolean {
  if (preposition !== 'as') return false;
  const before = tokens
    .slice(Math.max(0, firstToken - 5), firstToken - 1)
    .map((each) => each.normal);
  // "Such as a man", "as tall as a man"
  return (
    !COMPARISON.has(before.at(-1) ?? '') && !before.some((word) => /^(?:as|so|same)$/.test(word))
  );
}

function isPredicate(role: Phrase, who: Phrase): boolean {
  if (!role.mention || role.pronoun || role.mention.possessive) return false;
  return role.determiner !== 'quantifier' && agreeInNumber(role, who);
}

/** "As a doctor, she…" and "A doctor by training, she…" */
function opensAsRole(phrase: Phrase, { tokens }: Syntax): boolean {
  if (!isNoun(phrase) && phrase.preposition !== 'as') return false;
  const before = tokens[phrase.firstToken - (phrase.preposition === 'as' ? 2 : 1)];
  const opens =
    before?.sentence !== phrase.sentence || /^(?:["“‘';]|but|and|that|even)$/.test(before.normal);
  if (phrase.preposition === 'as') return opens && !phrase.clause;
  return (
    before?.sentence !== phrase.sentence &&
    phrase.role === 'loose' &&
    phrase.determiner === 'indefinite'
  );
}

function subjectAfter(opening: Phrase, syntax: Syntax): Phrase | undefined {
  for (let last = opening, step = 0; step < 8; step++) {
    const next = phraseAfter(syntax, last.lastToken);
    if (!next) return undefined;
    if (next.phrase.role === 'subject') {
      const set = next.between === ',' || (opening.preposition === 'as' && next.between === '');
      return set ? next.phrase : undefined;
    }
    last = next.phrase;
  }
  return undefined;
}
