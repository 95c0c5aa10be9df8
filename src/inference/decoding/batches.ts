const MAX_SENTENCES = 16;
const MAX_HYPOTHESES = 32;

/** Bounds memory: the caches grow with source tokens times beam width. */
const MAX_TOKENS = 1_536;

/**
 * Lengths are padded to whole vector registers. Sums then run in the same order whatever else is
 * in the batch, so a sentence's translation does not depend on its neighbours.
 */
const PADDING_STEP = 8;

export function paddedLength(length: number): number {
  return Math.ceil(length / PADDING_STEP) * PADDING_STEP;
}

/** Groups items of similar length, the shortest first. */
export function batchByLength<Item>(
  items: readonly Item[],
  lengthOf: (item: Item) => number,
  width: number,
): Item[][] {
  const batches: Item[][] = [];
  for (const item of items.toSorted((a, b) => lengthOf(a) - lengthOf(b))) {
    const batch = batches.at(-1);
    const hypotheses = ((batch?.length ?? 0) + 1) * width;
    const fits =
      hypotheses <= Math.min(MAX_SENTENCES * width, MAX_HYPOTHESES) &&
      hypotheses * paddedLength(lengthOf(item)) <= MAX_TOKENS;
    if (batch && fits) batch.push(item);
    else batches.push([item]);
  }
  return batches;
}
