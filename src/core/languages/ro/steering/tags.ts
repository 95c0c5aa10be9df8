import { overlaps } from '../../../text/span';
import type { Draft } from '../../../translation/draft';
import type { TaggedSpan } from '../../../translation/engine';
import type { SteeredPerson, SteeringTask } from '../../../translation/steering';
import type { Steps } from '../../../translation/steps';
import { compareWithPlain } from './graft';
import { namingWord } from './naming-word';
import { failuresOf, steerSubjects } from './rounds';
import { settle, type Scene, type Settled } from './settle';
import { canStandIn, type Subject } from './subject';

/** Tells a trained model the genders, in the plain translation's wording. Stand-ins repair a miss. */
export function* steerByTags(scene: Scene, plain: Draft, task: SteeringTask): Steps<Settled> {
  const untouched = settle(scene, plain, new Map());
  const failed = failuresOf(untouched);
  const people = [...task.people, ...task.voices];
  if (failed.length === 0 && !people.some(mayBeMissed)) return untouched;

  const told = scene.subjects.filter(
    (each) => canStandIn(each) && (each.person.gender !== 'ambiguous' || failed.includes(each)),
  );
  const tags = tagsOf(scene.text, told, people);
  const forced = settle(scene, plain, new Map(), true);
  const tagged = yield* task.translate(scene.text, { tags, resembling: forced.draft.text });
  const settled = settle(scene, tagged, new Map());
  const isSound = tagged.flags.length <= plain.flags.length;
  if (isSound && failuresOf(settled).length === 0) {
    const genders = tags.map(({ gender }) => gender);
    const { drift, sameNouns, grafted } = compareWithPlain(forced.draft, settled.draft, genders);
    const mayGraft = drift > 0 && sameNouns && failuresOf(forced).length === 0;
    return mayGraft && grafted ? { ...forced, draft: grafted } : settled;
  }
  const repaired = yield* steerSubjects(scene, plain, (text) => task.translate(text));
  return isSound && failuresOf(settled).length <= failuresOf(repaired).length ? settled : repaired;
}

/** A right noun does not prove the words far from it. Left alone, the model makes them masculine. */
function mayBeMissed({ gender, chosen }: SteeredPerson): boolean {
  return gender === 'feminine' || (gender === 'masculine' && chosen);
}

function tagsOf(text: string, told: readonly Subject[], people: readonly SteeredPerson[]) {
  const named = told.map(({ person, gender, agreeing, pair }): TaggedSpan => {
    const word = pair && namingWord(text, person, pair[gender]);
    return { start: person.start, end: person.end, gender: agreeing, ...(word && { word }) };
  });
  const participants = people.flatMap(({ kind, start, end, gender }) =>
    kind === 'participant' && gender !== 'ambiguous' ? [{ start, end, gender }] : [],
  );
  return [...named, ...participants]
    .sort((a, b) => a.start - b.start)
    .filter((tag, index, all) => !all.slice(0, index).some((other) => overlaps(other, tag)));
}
