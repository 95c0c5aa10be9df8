/** A wrong guess wastes the work on those after it. */
const GUESSES = 9;

/** The draft is taken up where the most of this many last tokens stand in it. */
const CONTEXT = 4;

/** The tokens that probably come next, if the translation goes on as the draft does. */
export function guessFrom(draft: readonly number[], written: readonly number[]): number[] {
  let best = { next: 0, matched: 0 };
  for (let next = 1; next <= draft.length; next++) {
    let matched = 0;
    const most = Math.min(CONTEXT, next, written.length);
    while (matched < most && draft[next - 1 - matched] === written.at(-1 - matched)) matched++;
    const isNearer = Math.abs(next - written.length) < Math.abs(best.next - written.length);
    if (matched > best.matched || (matched === best.matched && isNearer)) best = { next, matched };
  }
  return best.matched > 0 || written.length === 0
    ? draft.slice(best.next, best.next + GUESSES)
    : [];
}
