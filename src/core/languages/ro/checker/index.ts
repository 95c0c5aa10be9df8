import { oppositeGender, type Gender } from '../../../gender';
import type { Replacement } from '../../../text/span';
import type { Party } from '../../../voices/voices';
import type { Expectations } from '../grammar/expectations';
import { parsePeople } from '../grammar/parse';
import { partyPredicates } from '../grammar/parties';
import type { Phrase } from '../grammar/phrases';
import { keyAt, wordOf, type Sentence } from '../grammar/sentence';
import { saysWhat, TITLE } from '../grammar/titles';
import { prefersCedillas, withCedillas } from '../spelling';
import { agreementProblems, faults, linkProblem, nounProblem, type Demand } from './faults';
import { jointPredicates } from './joint';
import type { Problem } from './problem';

const PARTY_NAMES: Record<Party, string> = {
  speaker: 'the speaker is',
  we: '“we” are',
  addressee: 'the addressee is',
  addressees: 'the addressees are',
};

/** Finds wrong genders and broken agreement in one sentence, in the order of the text. */
export function checkSentence(
  sentence: Sentence,
  expectations: Expectations = {},
  phrases = parsePeople(sentence, expectations.people),
): Problem[] {
  const { people = [] } = expectations;
  const problems: Problem[] = [];
  /** By the token where a predicate starts. */
  const demands = new Map<number, Demand>();

  for (const { party, gender, number, links, nounAt } of partyPredicates(sentence, expectations)) {
    const reason = `${PARTY_NAMES[party]} ${gender}`;
    demands.set(nounAt, { gender, reason, number, isPredicate: true });
    problems.push(...faults(links, gender).map((link) => linkProblem(link, 'gender', reason)));
  }

  const genders = new Map<Phrase, Gender>();
  for (const phrase of phrases) {
    const { head, place, person, predicateAt } = phrase;
    const known = people[person ?? -1]?.gender;
    if (head.kind === 'name' && !known) continue;
    const isPredicate = saysWhat(sentence, phrase) || demands.has(place.first);
    const demand = known
      ? { gender: known, reason: `this person is ${known}`, isPredicate }
      : demands.get(place.first);
    const wrongNoun = demand && nounProblem(sentence, phrase, demand);
    const gender = wrongNoun ? oppositeGender(head.gender) : head.gender;
    genders.set(phrase, gender);
    problems.push(...(wrongNoun ? [wrongNoun] : agreementProblems(sentence, phrase, known)));
    if (predicateAt !== undefined && head.kind !== 'noun') {
      const reason = `“${wordOf(sentence, head).text}” is ${gender}`;
      demands.set(predicateAt, { gender, reason, number: head.number, isPredicate: true });
    }
    if (head.kind === 'noun' && gender === 'masculine' && TITLE.test(keyAt(sentence, head.last))) {
      const reason = 'it follows a masculine title';
      demands.set(head.last + 1, { gender, reason, isPredicate: true });
    }
  }

  for (const { links, gender } of jointPredicates(sentence, genders)) {
    const reason =
      gender === 'feminine' ? 'its subjects are all feminine' : 'one of its subjects is masculine';
    problems.push(...faults(links, gender).map((link) => linkProblem(link, 'agreement', reason)));
  }
  if (!prefersCedillas(sentence.text)) return withoutOverlaps(problems);
  const respelt = (edit: Replacement) => ({ ...edit, text: withCedillas(edit.text) });
  return withoutOverlaps(problems.map((each) => ({ ...each, fix: each.fix.map(respelt) })));
}

/** Two heads may claim one word: "tânăra" in "o tânără bolnavă". The first has it. */
function withoutOverlaps(problems: readonly Problem[]): Problem[] {
  const edited = new Set<number>();
  const offsets = ({ fix }: Problem) =>
    fix.flatMap(({ start, end }) =>
      Array.from({ length: end - start }, (_, index) => start + index),
    );
  return problems
    .filter((problem) => {
      const own = offsets(problem);
      if (own.some((offset) => edited.has(offset))) return false;
      for (const offset of own) edited.add(offset);
      return true;
    })
    .sort((a, b) => a.start - b.start);
}
