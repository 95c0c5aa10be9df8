import type { Romanian } from '..';
import { relink, type Draft } from '../../../translation/draft';
import { rewrite } from '../../../translation/rewrite';
import type { Frame, SteeredPerson, SteeringTask } from '../../../translation/steering';
import type { Steps } from '../../../translation/steps';
import { pairWords } from '../../../translation/word-diff';
import { compoundsOf, isCapitalised } from '../../../translation/words';
import { notHonoured } from './flags';
import { frameFor, inflectParticipant } from './participants';
import { settle, type Scene, type Settled } from './settle';
import { chooseStandIns, substitute } from './stand-ins';
import { subjectOf, type Subject } from './subject';
import { areGenderTwins } from './twins';

const MOST_ROUNDS = 4;
/** Rounds spent on a sentence whose genders are right, to change fewer of its other words. */
const POLISHING_ROUNDS = 3;
/** A stand-in may change one word in this many before others are tried. */
const TOLERATED_DRIFT = 12;

export function* steer(task: SteeringTask, language: Romanian): Steps<Draft> {
  const participants = task.people.filter(({ kind }) => kind === 'participant');
  const named = task.people.filter(({ kind }) => kind !== 'participant');
  const people = [...named, ...titlesOf(task.text, named, language)];
  const { plain, frame } = yield* translatePlainly(task, participants);
  const subjects = people
    .sort((a, b) => a.start - b.start)
    .flatMap((person) => {
      const others = people.filter((each) => each !== person);
      return subjectOf(person, others, plain, language) ?? [];
    });
  const scene = { text: task.text, people, subjects, language };
  const { draft, missed } = yield* steerSubjects(scene, plain, (text) =>
    task.translate(text, frame),
  );
  const unshown = missed
    .map(({ person }) => person)
    .filter(({ gender, chosen, ownGender }) => gender !== 'ambiguous' && (chosen || !ownGender));
  const flagged = { ...draft, flags: [...draft.flags, ...unshown.map(notHonoured)] };
  const steered = participants.reduce(
    (done, participant) => inflectParticipant(done, participant, language),
    flagged,
  );
  return { ...steered, people: steered.people.toSorted((a, b) => a.start - b.start) };
}

/** The frame stays only if it changed some word's gender; otherwise it could only do harm. */
function* translatePlainly(
  task: SteeringTask,
  participants: readonly SteeredPerson[],
): Steps<{ plain: Draft; frame?: Frame }> {
  const plain = yield* task.translate(task.text);
  const frame = frameFor(task.text, participants);
  if (!frame) return { plain };
  const framed = yield* task.translate(task.text, frame);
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

function* steerSubjects(
  scene: Scene,
  plain: Draft,
  translate: (text: string) => Steps<Draft>,
): Steps<Settled> {
  const untouched = settle(scene, plain, new Map());
  const needy = scene.subjects.filter(
    (subject) =>
      canStandIn(subject) && (untouched.missed.includes(subject) || hidesGender(subject)),
  );
  if (needy.length === 0) return untouched;

  // The plain wording with the right nouns: the last resort, and the measure of each stand-in's harm.
  const forced = settle(scene, plain, new Map(), true);
  const unproven = new Set([...needy, ...forced.missed]);
  let best = { ...forced, missed: [...unproven], cost: costOf(unproven.size, plain, 0) };
  const turns = new Map(needy.map((subject) => [subject, 0]));
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    const standIns = chooseStandIns(turns, scene.text, plain.text);
    const edits = [...standIns].flatMap((pair) => substitute(scene.text, ...pair));
    const wording = rewrite(scene.text, edits);
    const settled = settle(scene, relink(yield* translate(wording.text), wording), standIns);
    const drift = driftOf(forced.draft, settled.draft);
    const cost = costOf(settled.missed.length, settled.draft, drift);
    if (!settled.leaks && cost < best.cost) best = { ...settled, cost };

    const unavoidable = costOf(scene.subjects.filter((each) => !canStandIn(each)).length, plain, 0);
    const tolerated = Math.floor(compoundsOf(plain.text).length / TOLERATED_DRIFT);
    if (best.cost <= unavoidable + tolerated) break;
    if (round >= POLISHING_ROUNDS && !best.missed.some(canStandIn)) break;
    const failed = settled.missed.filter(canStandIn);
    for (const subject of failed.length > 0 ? failed : [...turns.keys()]) {
      turns.set(subject, (turns.get(subject) ?? -1) + 1);
    }
  }
  return best;
}

function canStandIn({ person, pair }: Subject): boolean {
  return person.kind === 'name' || pair !== undefined;
}

/** Nothing in a translation proves that the model knew a name's gender. It guesses masculine. */
function hidesGender({ person }: Subject): boolean {
  if (person.kind !== 'name' || person.gender === 'ambiguous') return false;
  return person.gender === 'feminine' || person.chosen || /a(?!\p{L})/u.test(person.text);
}

/** A faulty sentence is worse than a wrong gender, and that is worse than any change of wording. */
function costOf(missed: number, draft: Draft, drift: number): number {
  return 1000 * draft.flags.length + 100 * missed + drift;
}

/** How many words differ for some reason other than gender. Short ones are pronouns and articles. */
function driftOf(plain: Draft, steered: Draft): number {
  return pairWords(plain, steered, areGenderTwins).filter(
    ({ kind, a, b }) =>
      (kind === 'other' || kind === 'unpaired') &&
      [a, b].some((token) => token && token.person === undefined && token.text.length > 3),
  ).length;
}
