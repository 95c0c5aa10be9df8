import { relink, type Draft } from '../../../../translation/draft';
import { rewrite } from '../../../../translation/rewrite';
import type { Steps } from '../../../../translation/steps';
import { compoundsOf } from '../../../../translation/words';
import { substitute } from '../../../substitute';
import { settle, type Scene, type Settled } from '../nouns/settle';
import { canStandIn, type Subject } from '../nouns/subject';
import { compareWithPlain } from './graft';
import { chooseStandIns } from './words';

const MOST_ROUNDS = 4;
/** Rounds spent on a sentence whose genders are right, to change fewer of its other words. */
const POLISHING_ROUNDS = 3;
/** A stand-in may change one word in this many before others are tried. */
const TOLERATED_DRIFT = 10;
/** What each failing costs, in changed words. A faulty sentence is worse than a wrong gender. */
const [RENUMBERING, MISS, FAULT] = [200, 1000, 10_000];

/** Translates with stand-ins for those who need one, round after round, and keeps the best. */
export function* steerSubjects(
  scene: Scene,
  plain: Draft,
  translate: (text: string) => Steps<Draft>,
): Steps<Settled> {
  const untouched = settle(scene, plain, new Map());
  const needy = scene.subjects.filter(
    (subject) =>
      canStandIn(subject) && (failuresOf(untouched).includes(subject) || hidesGender(subject)),
  );
  if (needy.length === 0) return untouched;

  // The plain wording with the right nouns: the first choice if a stand-in shows what else agrees,
  // and the last resort if none survives.
  const forced = settle(scene, plain, new Map(), true);
  const unproven = scene.subjects.filter(
    (each) => untouched.missed.includes(each) || hidesGender(each),
  );
  let best = { ...forced, missed: unproven, cost: costOf({ ...forced, missed: unproven }, 0) };
  const ideal = {
    draft: plain,
    missed: scene.subjects.filter((each) => !canStandIn(each)),
    renumbered: [],
  };
  const tolerated = Math.floor(compoundsOf(plain.text).length / TOLERATED_DRIFT);
  const turns = new Map(needy.map((subject) => [subject, 0]));
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    const standIns = chooseStandIns(turns, scene.text, plain.text);
    const edits = [...standIns].flatMap(([{ person }, standIn]) =>
      substitute(scene.text, person, standIn[person.number]),
    );
    const wording = rewrite(scene.text, edits);
    const settled = settle(scene, relink(yield* translate(wording.text), wording), standIns);
    const failed = failuresOf(settled);
    const genders = [...turns.keys()].map(({ agreeing }) => agreeing);
    const { drift, sameNouns, grafted } = compareWithPlain(forced.draft, settled.draft, genders);
    const bothWhole = failed.length === 0 && failuresOf(forced).length === 0;
    const asSound = settled.draft.flags.length === plain.flags.length;
    if (bothWhole && asSound && grafted && (sameNouns || !forced.guessed))
      return { ...forced, draft: grafted };

    const cost = costOf(settled, drift);
    if (!settled.leaks && cost < best.cost) best = { ...settled, cost };
    // A plain wording that misread a person is no measure of the others.
    const goodEnough = costOf(ideal, forced.guessed ? RENUMBERING - 1 : tolerated);
    if (best.cost <= goodEnough) break;
    if (round >= POLISHING_ROUNDS && !best.missed.some(canStandIn)) break;
    for (const subject of failed.length > 0 ? failed : [...turns.keys()]) {
      turns.set(subject, (turns.get(subject) ?? -1) + 1);
    }
  }
  return best;
}

export function failuresOf({ missed, renumbered }: Settled): Subject[] {
  return [...missed, ...renumbered].filter(canStandIn);
}

/** Nothing in a translation proves that the model knew a name's gender. It guesses masculine. */
function hidesGender({ person }: Subject): boolean {
  if (person.kind !== 'name' || person.gender === 'ambiguous') return false;
  return person.gender === 'feminine' || person.chosen || /a(?!\p{L})/u.test(person.text);
}

function costOf(settled: Pick<Settled, 'draft' | 'missed' | 'renumbered'>, drift: number): number {
  const { draft, missed, renumbered } = settled;
  return (
    FAULT * draft.flags.length + MISS * missed.length + RENUMBERING * renumbered.length + drift
  );
}
