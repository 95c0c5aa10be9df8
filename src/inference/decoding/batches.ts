const MAX_HYPOTHESES = 48;

/** Bounds memory: the caches grow with source tokens times beam width. */
export const BATCH_TOKENS = 1_536;

/**
 * Lengths are padded to whole vector registers. Sums then run in the same order whatever else is
 * in the batch, so a sentence's translation does not depend on its neighbours.
 */
const PADDING_STEP = 8;

export function paddedLength(length: number): number {
  return Math.ceil(length / PADDING_STEP) * PADDING_STEP;
}

/** Groups items of similar length, the longest first, so that short ones are left over. */
export function batchByLength<Item>(
  items: readonly Item[],
  lengthOf: (item: Item) => number,
  width: number,
  tokens = BATCH_TOKENS,
): Item[][] {
  const batches: Item[][] = [];
  for (const item of items.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    const batch = batches.at(-1);
    const hypotheses = ((batch?.length ?? 0) + 1) * width;
    const fits =
      hypotheses <= MAX_HYPOTHESES &&
      hypotheses * paddedLength(lengthOf(batch?.[0] ?? item)) <= tokens;
    if (batch && fits) batch.push(item);
    else batches.push([item]);
  }
  return batches;
}
