// What is read of a large file is held by the hundred thousand, so V8's slack in it matters.

/** A copy with no spare room. An array that has grown by one item has room for seventeen. */
export function fitted<Item>(items: Item[]): Item[] {
  return items.length === 0 ? items : items.slice();
}

/** A copy that does not keep the whole file alive, as a slice of it would in any cache. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
