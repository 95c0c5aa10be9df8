let last: Promise<unknown> = Promise.resolve();

/**
 * Runs an action after those before it have ended. Keys come faster than the server answers, and
 * "next person, tag" must not tag the word where the cursor was before.
 */
export function inTurn<Result>(action: () => Promise<Result>): Promise<Result> {
  const turn = last.then(action);
  last = turn.catch(() => undefined);
  return turn;
}
