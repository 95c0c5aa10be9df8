const MAX_PERIOD = 40;

/** Fewer tokens than this may repeat by chance, as in "ha ha ha ha". */
const MIN_LOOP_TOKENS = 12;

/** Tells whether a translation has begun to repeat itself more than its source does. */
export function loopDetector(source: readonly number[]): (target: readonly number[]) => boolean {
  let sourceRepeats = 1;
  for (let end = 2; end <= source.length; end++) {
    for (const { repeats } of runsEndingAt(source, end)) {
      sourceRepeats = Math.max(sourceRepeats, repeats);
    }
  }
  // A repeated word can take more tokens than its source, or be tokenised less evenly.
  const limit = 2 * sourceRepeats + 2;
  return (target) =>
    runsEndingAt(target, target.length).some(
      ({ period, repeats }) => repeats >= limit && period * repeats >= MIN_LOOP_TOKENS,
    );
}

function runsEndingAt(tokens: readonly number[], end: number) {
  return Array.from({ length: Math.min(MAX_PERIOD, Math.floor(end / 2)) }, (_, index) => {
    const period = index + 1;
    let start = end - period;
    while (start > 0 && tokens[start - 1] === tokens[start - 1 + period]) start--;
    return { period, repeats: Math.floor((end - start) / period) };
  });
}
