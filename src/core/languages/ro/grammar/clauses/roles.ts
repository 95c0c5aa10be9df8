import { skipGrading } from '../describers';
import type { Phrase } from '../phrases';
import { isBare } from '../phrases/place';
import { keyAt, keysOf, type Sentence } from '../sentence';
import { stemsOf } from '../words';
import type { Clause } from './clauses';
import { subjectOf, type Subject } from './subjects';
import { hasObjectPronoun, isLinking, personalObjectOf, type VerbGroup } from './verbs';
import { JUDGES } from './word-classes';

const SERVES_AS = stemsOf('lucr angaj activ început înce[pt] calific form particip vorb');
const APPOINTS = stemsOf('num[ei] ale[gsa] desemn declar consider promov');

/** The people of a clause who are its subject, or its "me" or "you", under another name. */
export function rolesIn(
  sentence: Sentence,
  clause: Clause,
  phrases: readonly Phrase[],
): [Phrase, Subject][] {
  const { verb, units } = clause;
  if (!verb) return [];
  const own = phrases.filter(({ head }) =>
    units.some(({ first, next }) => first <= head.first && head.first < next),
  );
  const roles: [Phrase, Subject][] = [];
  for (const phrase of own) {
    const [earlier, shared] = roles.at(-1) ?? [];
    const isOwn = isPredicate(sentence, verb, phrase) || isCapacity(sentence, verb, phrase);
    const bearer =
      (isOwn ? subjectOf(sentence, clause, phrase.head.number) : objectNamed(verb, phrase)) ??
      (earlier && isListedAfter(sentence, earlier, phrase) ? shared : undefined);
    if (bearer) roles.push([phrase, bearer]);
  }
  return roles;
}

/** "Sunt profesor", "a fost numit director", "sunt elev, nu profesor". */
function isPredicate(sentence: Sentence, verb: VerbGroup, { place }: Phrase): boolean {
  if (!isLinking(verb) || /^(?:trebui|merit)/.test(verb.main)) return false;
  const hasPronoun = /^(?:eu|tu|noi)$/.test(keyAt(sentence, verb.next));
  const start = skipGrading(sentence, verb.next + Number(hasPronoun));
  const isNamed = APPOINTS.test(keyAt(sentence, start)) && start + 1 === place.first;
  const isContrasted =
    /^, (?:nu|ci)$/.test(keysOf(sentence, place.first - 2, place.first - 1)) &&
    place.first > verb.first;
  return start === place.first || isNamed || isContrasted;
}

/** "Lucrez ca medic", "am fost angajat ca medic", "ca fost medic, știu". */
function isCapacity(sentence: Sentence, verb: VerbGroup, phrase: Phrase): boolean {
  const { first } = phrase.place;
  const lead = keysOf(sentence, first - 4, first - 1);
  const [, before = '', marker] = /(?:^|(\S*) )(ca|drept|în calitate de)$/.exec(lead) ?? [];
  const hasArticle =
    phrase.head.definite || (!isBare(phrase) && !/^fo[sș]t/.test(keyAt(sentence, first)));
  if (!marker || hasArticle || hasObjectPronoun(verb)) {
    return false;
  }
  const isServing = SERVES_AS.test(verb.main) || (isLinking(verb) && SERVES_AS.test(before));
  return first < verb.first || isServing || marker.endsWith('de');
}

/** "Mă fac profesor", "m-au ales președinte", "vă considerăm un prieten". */
function objectNamed(verb: VerbGroup, phrase: Phrase): Subject | undefined {
  const person = personalObjectOf(verb);
  if (!person || person === 'we' || phrase.place.first !== verb.next) return undefined;
  // With an article, and after a third person, the noun may be the subject: "mă crede un vecin".
  const names = isBare(phrase)
    ? APPOINTS.test(verb.main) || JUDGES.test(verb.main) || /^f[aă]c/.test(verb.main)
    : JUDGES.test(verb.main) && !phrase.head.definite && !verb.persons.includes('one');
  return names ? { person, isDropped: false } : undefined;
}

/** "Sunt un cititor pasionat și un bun ascultător", "sunt profesor, scriitor și traducător". */
function isListedAfter(sentence: Sentence, earlier: Phrase, phrase: Phrase): boolean {
  const gap = keysOf(sentence, earlier.next, phrase.place.first - 1);
  const [one, other] = [earlier.head, phrase.head];
  return (
    /^(?:,|și|sau|nici|, (?:dar|ci) și|, nici)$/.test(gap) &&
    one.number === other.number &&
    one.definite === other.definite &&
    !other.isOblique &&
    other.reading?.features.case !== 'vocative' &&
    other.kind === 'noun'
  );
}
