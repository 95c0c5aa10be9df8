import { editDraft, type Draft } from '../../../translation/draft';
import type { Flag } from '../../../translation/sentence';
import type { SteeredPerson, SteeringTask } from '../../../translation/steering';
import type { Checker } from '../checker';
import type { Expectations, Party, Problem } from '../checker/problem';
import { participantOf, participantsOf } from './participants';

/** Mends the agreement that has one possible fix, and flags the rest and any invented word. */
export function verify(
  draft: Draft,
  { text, people }: Pick<SteeringTask, 'text' | 'people'>,
  checker: Checker,
): Draft {
  const named = new Set(people.filter(hasRenderedGender).map(({ index }) => index));
  const parties = partiesOf(participantsOf(text, people));
  const check = (checked: Draft) => {
    const placed = checked.people.flatMap(({ gender, ...place }) =>
      gender !== 'both' && named.has(place.person) ? [{ ...place, gender }] : [],
    );
    const found = checker.check(checked.text, { people: placed, parties });
    return found.map((problem) => ({
      ...problem,
      person: placed[problem.person ?? -1]?.person,
    }));
  };
  const problems = check(draft);
  const edits = problems.filter(({ certain }) => certain).flatMap(({ fix }) => fix);
  const mended = editDraft(draft, edits);
  const left = edits.length > 0 ? check(mended) : problems;
  const invented = checker.inventedWords(mended.text, text);
  return {
    ...mended,
    flags: [
      ...mended.flags,
      ...left.map(flagOf),
      ...invented.map((word): Flag => ({
        kind: 'spelling',
        message: `“${word.text}” is not in the Romanian dictionary. The model may have invented it.`,
      })),
    ],
  };
}

/** A role of unknown gender was written in its default form, but a name shows none. */
function hasRenderedGender({ kind, gender }: SteeredPerson): boolean {
  return kind !== 'participant' && (kind !== 'name' || gender !== 'ambiguous');
}

function partiesOf(participants: readonly SteeredPerson[]): Expectations['parties'] {
  const parties: Expectations['parties'] = {};
  for (const person of participants) {
    const you = person.number === 'plural' ? 'addressees' : 'addressee';
    const party: Party = ({ I: 'speaker', we: 'we', you } as const)[participantOf(person)];
    if (person.gender !== 'ambiguous') parties[party] = person.gender;
  }
  return parties;
}

function flagOf({ kind, message, person }: Problem): Flag {
  return { kind: kind === 'gender' ? 'gender-not-honoured' : 'agreement', message, person };
}
