import { createHash } from 'node:crypto';

export type Pick = <T>(choices: readonly T[]) => T;

/** Makes the same choices whenever it is given the same seed. */
export function seededPicker(seed: string): Pick {
  let draws = 0;
  return (choices) => {
    const choice = choices[hashOf(`${draws++} ${seed}`) % choices.length];
    if (choice === undefined) throw new Error('There is nothing to choose from.');
    return choice;
  };
}

/** At most `count` items, the same ones on every run. */
export function sample<T>(items: readonly T[], count: number): T[] {
  return items
    .map((item, index) => ({ item, rank: hashOf(String(index)) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ item }) => item);
}

export function hashOf(text: string): number {
  return createHash('sha256').update(text).digest().readUInt32BE(0);
}
