import type { Step } from '../decoding/search';
import type { AlignmentHead } from '../decoding/sentence-task';

/** Numbers and codes come through any translation unchanged, so their alignment is known. */
export const ANCHORED_SENTENCES = [
  'In 1998 the school had 45 teachers and 7 rooms.',
  'The price of 12 books rose by 30 dollars on 6 May.',
  'Send page 84 to room 19 before 5 people leave.',
  'Of the 60 children, 23 took bus 9 in 2011.',
];

export interface Sample {
  source: readonly number[];
  /** With the attention of every head that is on trial, in their order. */
  steps: readonly Step[];
}

const MOST_HEADS = 4;
const FEWEST_ANCHORS = 6;
/** The share of anchors at which a head must look hardest. */
const LEAST_ACCURACY = 0.75;

export function allHeads({ layers, heads }: { layers: number; heads: number }): AlignmentHead[] {
  return Array.from({ length: layers * heads }, (_, index) => ({
    layer: Math.floor(index / heads),
    head: index % heads,
    delay: 0,
  }));
}

/**
 * Which heads align differs from one checkpoint to the next, so each is tried as it loads: a good
 * head looks at a token as the decoder copies it. There may be none.
 */
export function chooseHeads(
  heads: readonly AlignmentHead[],
  samples: readonly Sample[],
  isAnchor: (token: number) => boolean,
): AlignmentHead[] {
  const anchors = samples.flatMap(({ source, steps }) =>
    steps.flatMap(({ token }, position) => {
      const from = source.indexOf(token);
      const isSingle =
        from === source.lastIndexOf(token) &&
        steps.filter((step) => step.token === token).length === 1;
      return from >= 0 && isSingle && isAnchor(token) ? [{ source, steps, position, from }] : [];
    }),
  );
  if (anchors.length < FEWEST_ANCHORS) return [];
  const scored = heads.flatMap((head, index) =>
    [0, 1].map((delay) => {
      let [hits, weight] = [0, 0];
      for (const { source, steps, position, from } of anchors) {
        // The end token is where a head rests, and no word.
        const row = steps[position + delay]?.attention[index]?.subarray(0, source.length - 1) ?? [];
        hits += Number(row[from] === Math.max(...row));
        weight += row[from] ?? 0;
      }
      return { head: { ...head, delay }, accuracy: hits / anchors.length, weight };
    }),
  );
  return scored
    .filter(({ accuracy }) => accuracy >= LEAST_ACCURACY)
    .sort((a, b) => b.accuracy - a.accuracy || b.weight - a.weight)
    .slice(0, MOST_HEADS)
    .map(({ head }) => head);
}
