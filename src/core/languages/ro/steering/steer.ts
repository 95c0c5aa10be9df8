import type { Romanian } from '../lexicon';
import type { Draft } from '../../../translation/draft';
import type { Frame, SteeredPerson, SteeringTask } from '../../../translation/steering';
import type { Steps } from '../../../translation/steps';
import { pairWords } from '../../../translation/word-diff';
import { compoundsOf, isCapitalised } from '../../../translation/words';
import { notHonoured } from '../../../translation/not-honoured';
import { frameFor, inflectParticipant, participantsOf } from './participants';
import { retell } from './tagged/retell';
import { steerSubjects } from './stand-ins/rounds';
import { subjectOf, type Subject } from './nouns/subject';
import { firstTags } from './tagged/tags';
import { areGenderTwins } from './twins';

export function* steer(task: SteeringTask, language: Romanian): Steps<Draft> {
  const participants = participantsOf(task.text, task.people);
  const named = task.people.filter(({ kind }) => kind !== 'participant');
  const people = [...named, ...titlesOf(task.text, named, language)];
  const tags = task.readsTags ? firstTags(task, language) : undefined;
  const { plain, frame } = tags
    ? { plain: yield* task.translate(task.text, { tags }) }
    : yield* translatePlainly(task, participants);
  const subjects = people
    .sort((a, b) => a.start - b.start)
    .flatMap((person) => {
      const others = people.filter((each) => each !== person);
      return subjectOf(person, others, task.text, plain, language) ?? [];
    });
  const scene = { text: task.text, people, subjects, language };
  const { draft, missed } = tags
    ? yield* retell(scene, plain, tags, task)
    : yield* steerSubjects(scene, plain, (text) =>
        task.translate(text, { frame, draft: plain.text }),
      );
  const unshown = [...missed, ...subjects.filter(hasNoFittingNoun)]
    .map(({ person }) => person)
    .filter(({ gender, chosen, ownGender }) => gender !== 'ambiguous' && (chosen || !ownGender));
  const flagged = { ...draft, flags: [...draft.flags, ...unshown.map(notHonoured)] };
  const steered = participants.reduce(
    (done, participant) => inflectParticipant(done, participant, language),
    flagged,
  );
  return { ...steered, people: steered.people.toSorted((a, b) => a.start - b.start) };
}

/** "Victima" names anybody, but a trade with one gender only, such as "bonă", implies it. */
function hasNoFittingNoun({ person, pair, gender }: Subject): boolean {
  const isFixedTrade = person.category === 'occupation' && pair?.status === 'fixed';
  return (
    isFixedTrade && person.chosen && gender === 'masculine' && pair.feminine.gender === 'feminine'
  );
}

/** The frame stays only if it changed some word's gender; otherwise it could only do harm. */
function* translatePlainly(
  task: SteeringTask,
  participants: readonly SteeredPerson[],
): Steps<{ plain: Draft; frame?: Frame }> {
  const plain = yield* task.translate(task.text);
  const frame = frameFor(task.text, participants);
  if (!frame) return { plain };
  const framed = yield* task.translate(task.text, { frame });
  const helped = pairWords(plain, framed, areGenderTwins).some(({ kind }) => kind === 'twins');
  return helped && framed.flags.length <= plain.flags.length ? { plain: framed, frame } : { plain };
}

/** "Professor" in "Professor Chen" is no mention, but it must agree with the name. */
function titlesOf(text: string, people: readonly SteeredPerson[], language: Romanian) {
  const words = compoundsOf(text);
  return people.flatMap((name): SteeredPerson[] => {
    const title = words.find(({ end }) => end === name.start - 1 && text[end] === ' ');
    if (name.kind !== 'name' || name.gender !== 'feminine' || !title) return [];
    const isFree = !people.some(({ start, end }) => start < title.end && title.start < end);
    const sense = language.roleOf(title.text)?.senses[0];
    if (!isFree || !isCapitalised(title.text) || sense?.defaultGender !== 'masculine') return [];
    const lemma = title.text.toLowerCase();
    return [{ ...name, ...title, kind: 'noun', lemma, possessive: false, ownGender: undefined }];
  });
}
