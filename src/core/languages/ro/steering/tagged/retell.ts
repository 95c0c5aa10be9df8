import type { Draft } from '../../../../translation/draft';
import type { TaggedSpan } from '../../../../translation/engine';
import type { SteeringTask } from '../../../../translation/steering';
import type { Steps } from '../../../../translation/steps';
import { settle, type Scene, type Settled } from '../nouns/settle';
import { canStandIn } from '../nouns/subject';
import { failuresOf, steerSubjects } from '../stand-ins/rounds';
import { verify } from '../verify';
import { bystandersOf, choicesOf } from './choices';
import { describesWoman, laterTags } from './tags';

/**
 * Gives a trained model's first translation the genders that it lacks. The lexicon writes the nouns
 * and the model picks which other words agree, so that nothing else can change. Where a noun cannot
 * be placed, the model translates afresh, and stand-ins repair a miss.
 */
export function* retell(
  whole: Scene,
  first: Draft,
  firstTags: readonly TaggedSpan[],
  task: SteeringTask,
): Steps<Settled> {
  const { text, language } = whole;
  const subjects = whole.subjects.filter(({ person }) => !describesWoman(person, task));
  const scene = { ...whole, subjects };
  const untouched = settle(scene, first, new Map());
  const failed = failuresOf(untouched);
  const told = subjects.filter(
    (each) => canStandIn(each) && (each.person.gender !== 'ambiguous' || failed.includes(each)),
  );
  const { tags, news } = laterTags(task, told, firstTags);
  if (failed.length === 0 && news.length === 0) return untouched;

  const draft = first.text;
  function* ask(choices?: string[][]): Steps<Settled> {
    return settle(scene, yield* task.translate(text, { tags, choices, draft }), new Map());
  }
  const isSound = ({ draft }: Settled) => draft.flags.length <= first.flags.length;
  const isWhole = (settled: Settled) => isSound(settled) && failuresOf(settled).length === 0;

  const forced = settle(scene, first, new Map(), true);
  // One wrong word can be overwritten, but of a wrong phrase some words might stay.
  const mayLeaveWords = forced.guessed && failed.some(({ person }) => /[\s-]/.test(person.text));
  if (isWhole(forced) && !mayLeaveWords) {
    const genders = [...news.map(({ gender }) => gender), ...failed.map((each) => each.agreeing)];
    const byRule = verify(forced.draft, task, language);
    const kept = yield* ask(choicesOf(byRule, genders, bystandersOf(task), language));
    // The kept words keep their faults, also those that were mended in them.
    if (isWhole(kept)) return { ...kept, draft: { ...kept.draft, flags: first.flags } };
  }
  const afresh = yield* ask();
  if (isWhole(afresh)) return afresh;
  const repaired = yield* steerSubjects(scene, first, (wording) =>
    task.translate(wording, { draft }),
  );
  const isNoWorse = failuresOf(afresh).length <= failuresOf(repaired).length;
  return isSound(afresh) && isNoWorse ? afresh : repaired;
}
