/** Reads a text file that ships under `models/`, such as `lexicons/ro/roles.tsv`. */
export type ReadResource = (path: string) => string;

/** Makes everybody who reads the same resources share one copy of what is built from them. */
export function loadedOnce<T>(load: (read: ReadResource) => T): (read: ReadResource) => T {
  const loaded = new WeakMap<ReadResource, T>();
  return (read) => {
    const value = loaded.get(read) ?? load(read);
    loaded.set(read, value);
    return value;
  };
}
