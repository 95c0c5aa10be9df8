import type { Draft } from '../../../translation/draft';
import type { TaggedSpan } from '../../../translation/engine';
import type { Steering, SteeringTask } from '../../../translation/steering';
import type { Steps } from '../../../translation/steps';
import { notHonoured } from '../../../translation/not-honoured';
import { endingOf, genderOf, withEnding } from '../endings';
import type { Lexicon } from '../lexicon';
import { nameBy } from '../lexicon/nouns';
import { acronymPattern } from '../sounds';
import { keyOf } from '../spelling';
import { castOf, mendParticipants, mendPeople, mendPronouns, portray, type Cast } from './mend';
import { translateWithStandIns, type Miscast } from './stand-ins';
import { isForeign, numberWords, punctuate } from './typography';

export function createHindiSteering(lexicon: () => Lexicon): Steering {
  return {
    steer: (task) => steer(task, lexicon()),
    verify: (draft, task) => mendPronouns(task, draft, lexicon()),
    respell: (word) => word.normalize('NFC'),
    anchor: { source: 'Translation:', target: 'अनुवाद:' },
    punctuate,
    isForeign,
    localiseNumber: (number) => number,
    numberWords,
    acronymPattern,
    areGenderTwins: (a, b) => areGenderTwins(a, b, lexicon()),
  };
}

/** A model that reads tags is told the genders, and any other gets stand-ins. Rules mend the rest. */
function* steer(task: SteeringTask, lexicon: Lexicon): Steps<Draft> {
  const cast = castOf(task.people);
  const tags = task.readsTags ? tagsOf(task, lexicon) : [];
  const plain = yield* task.translate(task.text, tags.length > 0 ? { tags } : undefined);
  const miscast = task.readsTags ? [] : findMiscast(task.text, cast, plain, lexicon);
  const steered =
    miscast.length > 0 && (yield* translateWithStandIns(task, miscast, plain, lexicon));
  const draft = mendParticipants(
    task,
    mendPeople(task.text, cast, steered || plain, lexicon),
    lexicon,
  );
  const missed = cast.filter(
    (member) =>
      mayBeMissed(member) && !draft.people.some(({ person }) => person === member.person.index),
  );
  return { ...draft, flags: [...draft.flags, ...missed.map(({ person }) => notHonoured(person))] };
}

/** Left alone, a model makes everybody masculine but "the aunt". */
function mayBeMissed({ person: { gender, chosen, ownGender } }: Cast): boolean {
  return gender !== 'ambiguous' && (chosen || (gender === 'feminine' && !ownGender));
}

function findMiscast(
  source: string,
  cast: readonly Cast[],
  plain: Draft,
  lexicon: Lexicon,
): Miscast[] {
  const portraits = portray(source, cast, plain, lexicon);
  return cast.flatMap((member, at) => {
    const { gender, kind, lemma } = member.person;
    const portrait = portraits.find(({ of }) => of === at);
    const noun = portrait?.place?.readings[0]?.noun ?? lexicon.nounsFor(lemma)[0];
    if (kind === 'name' || gender === 'ambiguous' || !noun || noun.fixed) return [];
    const isWrong = portrait
      ? portrait.words.some(({ shows }) => shows !== gender)
      : mayBeMissed(member);
    return isWrong ? [{ member, gender, noun }] : [];
  });
}

function tagsOf({ people, voices }: SteeringTask, lexicon: Lexicon): TaggedSpan[] {
  return [...people, ...voices]
    .flatMap(({ start, end, gender, kind, lemma }) => {
      if (gender === 'ambiguous') return [];
      const [noun] = kind === 'noun' ? lexicon.nounsFor(lemma) : [];
      const word = noun && nameBy(noun, { gender, number: 'singular', oblique: false });
      return [{ start, end, gender, ...(word && { word }) }];
    })
    .sort((a, b) => a.start - b.start)
    .filter((tag, at, all) => tag.start >= (all[at - 1]?.end ?? 0));
}

export function areGenderTwins(a: string, b: string, lexicon: Lexicon): boolean {
  const [one, other] = [keyOf(a), keyOf(b)];
  const [first, second] = [endingOf(one), endingOf(other)];
  if (
    first &&
    second &&
    genderOf(first) !== genderOf(second) &&
    keyOf(withEnding(one, second)) === other
  )
    return true;
  return lexicon
    .readingsOf(one)
    .some(({ noun, shows }) =>
      lexicon.readingsOf(other).some((each) => each.noun === noun && each.shows !== shows),
    );
}
