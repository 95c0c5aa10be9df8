import type { Case } from './target';

const MOST_TRIES = 800;
/** In characters tried, so that a long case gets fewer tries. */
const MOST_WORK = 500_000;

/** A smaller case that still fails, found by leaving out ever shorter stretches. */
export async function shrink(trial: Case, fails: (trial: Case) => Promise<boolean>): Promise<Case> {
  let smallest = trial;
  let [tries, work] = [0, 0];
  const hasBudget = () => tries < MOST_TRIES && work < MOST_WORK;
  const shorten = async (field: 'input' | 'typed', size: number, step: number) => {
    for (let at = 0; at < smallest[field].length && hasBudget();) {
      const text = smallest[field].slice(0, at) + smallest[field].slice(at + size);
      const candidate = { ...smallest, [field]: text };
      [tries, work] = [tries + 1, work + candidate.input.length];
      if (!/\p{Cs}/u.test(text) && (await fails(candidate))) smallest = candidate;
      else at += step;
    }
  };
  for (let before; before !== smallest && hasBudget();) {
    before = smallest;
    for (const field of ['typed', 'input'] as const) {
      for (let size = smallest[field].length; size > 0; size = Math.floor(size / 2)) {
        await shorten(field, size, Math.ceil(size / 2));
      }
    }
  }
  return smallest;
}
