import type { Demand } from './problem';

/** One place where the translation shows something that must not change within the document. */
export interface Witness<Value extends string> {
  /** The same for all that must agree. */
  key: string;
  /** How a message names the one that it is about. */
  label: string;
  shows: Value;
  words: string;
  /** It wins whatever the count. */
  isFavoured?: boolean;
}

/** For each key that shows two values, the commoner one; in a tie, the earlier. */
export function findDrift<Value extends string>(
  witnesses: readonly Witness<Value>[],
  kind: Demand<Value>['kind'],
): Map<string, Demand<Value>> {
  const tallies = new Map<string, Map<Value, { first: Witness<Value>; count: number }>>();
  for (const witness of witnesses) {
    const tally = tallies.get(witness.key) ?? new Map();
    const { first = witness, count = 0 } = tally.get(witness.shows) ?? {};
    tallies.set(witness.key, tally.set(witness.shows, { first, count: count + 1 }));
  }
  const demands = new Map<string, Demand<Value>>();
  for (const [key, tally] of tallies) {
    const [winner, loser] = [...tally.values()].sort(
      (a, b) => Number(!!b.first.isFavoured) - Number(!!a.first.isFavoured) || b.count - a.count,
    );
    if (!winner || !loser) continue;
    const { label, shows, words } = winner.first;
    const places = winner.count === 1 ? 'elsewhere' : `in ${winner.count} other places`;
    const reason = `${label} is ${shows} ${places} in the translation (“${words}”).`;
    demands.set(key, { kind, value: shows, sure: true, reason });
  }
  return demands;
}
