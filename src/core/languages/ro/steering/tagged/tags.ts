import type { Gender } from '../../../../gender';
import { overlaps } from '../../../../text/span';
import type { TaggedSpan } from '../../../../translation/engine';
import type { SteeredPerson, SteeringTask } from '../../../../translation/steering';
import { subjectOfRole } from '../../../../voices/english';
import type { Romanian } from '../../lexicon';
import type { Subject } from '../nouns/subject';
import { namingWord } from './naming-word';

const GENDERED_PRONOUN = /\b(?:s?he|hers?|him|his|herself|himself)\b/i;

/**
 * The tags of a sentence's first translation. Whoever is the user's to decide gets the default
 * gender, so that every choice starts from one wording. Among several senses, the model picks.
 */
export function firstTags({ text, people }: SteeringTask, language: Romanian): TaggedSpan[] {
  const isShown = GENDERED_PRONOUN.test(text);
  return people.flatMap((person): TaggedSpan[] => {
    const { kind, start, end, chosen, undecided, ownGender } = person;
    const [sense, ...others] = (kind === 'name' ? [] : language.roleOf(person.lemma)?.senses) ?? [];
    if (kind === 'participant' || sense?.status === 'fixed' || (sense && ownGender)) return [];
    const known = person.gender !== 'ambiguous' && (isShown || !chosen) && person.gender;
    if (!known && !chosen && (isShown || !undecided)) return [];
    const gender = known || (ownGender ?? sense?.defaultGender ?? 'masculine');
    const noun = others.length === 0 ? sense?.[gender] : undefined;
    return [{ start, end, gender, ...(noun && { word: namingWord(text, person, noun) }) }];
  });
}

/** Every known gender with its noun, and which of them the first translation was not told. */
export function laterTags(
  task: SteeringTask,
  told: readonly Subject[],
  earlier: readonly TaggedSpan[],
) {
  const left = task.people.filter((person) => describesWoman(person, task));
  const standing = earlier.filter((tag) => !left.some((person) => overlaps(person, tag)));
  const named = told.map(({ person, gender, agreeing, pair }): TaggedSpan => {
    const word = pair && namingWord(task.text, person, pair[gender]);
    return { start: person.start, end: person.end, gender: agreeing, ...(word && { word }) };
  });
  const participants = [...task.people, ...task.voices].flatMap(({ kind, start, end, gender }) =>
    kind === 'participant' && gender !== 'ambiguous' ? [{ start, end, gender }] : [],
  );
  const tags = [...named, ...participants, ...standing]
    .filter((tag, index, all) => !all.slice(0, index).some((other) => overlaps(other, tag)))
    .sort((a, b) => a.start - b.start);
  return {
    tags,
    news: tags.filter(({ start, gender }) => gender !== genderAt(start, earlier, task)),
  };
}

/** "I am not a smoker" names nobody, but its noun agrees with a woman who says it. */
export function describesWoman(person: SteeredPerson, task: SteeringTask): boolean {
  if (person.gender !== 'ambiguous' || person.kind === 'name') return false;
  const subject = [...task.people, ...task.voices].findLast(
    ({ kind, start }) => kind === 'participant' && start < person.start,
  );
  const before =
    subject && task.text.slice(Math.max(0, subject.start - 'Were '.length), person.start);
  return subject?.gender === 'feminine' && subjectOfRole(before ?? '') !== undefined;
}

/** What the model took a person for: what it was told, or what the word says, or else a man. */
function genderAt(start: number, tags: readonly TaggedSpan[], { people }: SteeringTask): Gender {
  const person = people.find((each) => each.start === start && each.kind !== 'name');
  return tags.find((tag) => tag.start === start)?.gender ?? person?.ownGender ?? 'masculine';
}
