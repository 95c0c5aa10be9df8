import { bandsOf } from './bands';

/** A sentence, as far as it can be compared with one in another language. */
export interface Profile {
  length: number;
  /** Words that translation keeps: numbers, names, codes, the starts of shared roots. */
  marks: ReadonlySet<string>;
  /** Sentences of one block share it. */
  block: number;
  /** The kind of block, if this sentence is its first. */
  opens?: string;
  /** "?", "!", ":" or nothing. */
  tone: string;
}

/** Sentences that translate each other, as ranges of indexes. One side may be empty. */
export interface Bead {
  source: [from: number, to: number];
  target: [from: number, to: number];
}

/** How many sentences of each side, and how unusual that is. */
const SHAPES = [
  [1, 1, 0],
  [1, 2, 2.6],
  [2, 1, 2.6],
  [1, 0, 3.8],
  [0, 1, 4.2],
  [1, 3, 5],
  [3, 1, 5],
  [2, 2, 6],
] as const;

/** A block that is left out goes on being left out. */
const FURTHER_GAP = 2;
const LENGTH_RATIO = 1.07;
const COSTS = { sharedMark: -1.3, lostNumber: 1, tone: 1, edge: 1.5, kind: 2, crossing: 2 };

/** The likeliest way to pair two runs of sentences, in order (after Gale and Church). */
export function alignSentences(source: readonly Profile[], target: readonly Profile[]): Bead[] {
  const rows = bandsOf(source, target).map(({ start, end }) => ({
    start,
    costs: new Float32Array(end - start).fill(Infinity),
    shapes: new Int8Array(end - start).fill(-1),
  }));
  rows.forEach(({ start, costs, shapes }, i) => {
    for (let j = start; j < start + costs.length; j++) {
      let best = i + j === 0 ? 0 : Infinity;
      SHAPES.forEach(([sources, targets, rarity], shape) => {
        const from = rows[i - sources];
        const column = j - targets - (from?.start ?? 0);
        const before = from?.costs[column] ?? Infinity;
        if (before === Infinity) return;
        const isGap = sources === 0 || targets === 0;
        const cost = !isGap
          ? rarity + costOf(source.slice(i - sources, i), target.slice(j - targets, j))
          : from?.shapes[column] === shape
            ? FURTHER_GAP
            : rarity;
        if (before + cost >= best) return;
        best = before + cost;
        shapes[j - start] = shape;
      });
      costs[j - start] = best;
    }
  });
  const beads: Bead[] = [];
  for (let i = source.length, j = target.length; i + j > 0;) {
    const row = rows[i];
    const [sources, targets] = SHAPES[row?.shapes[j - row.start] ?? -1] ?? [
      Number(i > 0),
      Number(i === 0),
    ];
    beads.push({ source: [i - sources, i], target: [j - targets, j] });
    [i, j] = [i - sources, j - targets];
  }
  return beads.reverse();
}

function costOf(source: readonly Profile[], target: readonly Profile[]): number {
  const [a, b] = [source[0], target[0]];
  // A pair's target is one stretch of text.
  if (!a || !b || target.at(-1)?.block !== b.block) return Infinity;
  const lengthOf = (side: readonly Profile[]) => side.reduce((sum, { length }) => sum + length, 0);
  const [expected, actual] = [lengthOf(source) * LENGTH_RATIO, lengthOf(target)];
  const spread = 6 + 0.17 * (expected + actual) * 0.5;
  let cost = Math.min(((actual - expected) / spread) ** 2 / 2, 12);
  for (const { marks } of source) {
    for (const mark of marks) {
      if (target.some((each) => each.marks.has(mark))) cost += COSTS.sharedMark;
      else if (/^\d/.test(mark)) cost += COSTS.lostNumber;
    }
  }
  if (source.at(-1)?.tone !== target.at(-1)?.tone) cost += COSTS.tone;
  if (a.opens !== b.opens) cost += a.opens && b.opens ? COSTS.kind : COSTS.edge;
  return source.at(-1)?.block === a.block ? cost : cost + COSTS.crossing;
}
