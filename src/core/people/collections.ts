export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** The item that all of a list's entries are, if there is one. */
export function only<Item>(items: readonly Item[]): Item | undefined {
  return items.every((item) => item === items[0]) ? items[0] : undefined;
}

export function sameItems<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** Remembers a result for as long as its argument lives. */
export function memoise<Key extends object, Result extends object | string | boolean>(
  compute: (key: Key) => Result,
) {
  const results = new WeakMap<Key, Result>();
  return (key: Key): Result => {
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = compute(key)));
    return result;
  };
}
