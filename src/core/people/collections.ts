export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** A set from a list of words with white space between them. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** The item that all of a list's entries are, if there is one. */
export function only<Item>(items: readonly Item[]): Item | undefined {
  return items.every((item) => item === items[0]) ? items[0] : undefined;
}
