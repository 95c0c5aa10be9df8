/** Gives each text a short id that depends only on it and on how often it came before. */
export function createIdSource(): (text: string) => string {
  const seen = new Map<string, number>();
  return (text) => {
    const hash = hashOf(text);
    const earlier = seen.get(hash) ?? 0;
    seen.set(hash, earlier + 1);
    return earlier === 0 ? hash : `${hash}-${earlier}`;
  };
}

/** Two 32-bit multiplicative hashes. Ids are stored in files, so this must not change. */
export function hashOf(text: string): string {
  let first = 0x811c9dc5;
  let second = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    first = Math.imul(first ^ unit, 0x01000193);
    second = Math.imul(second ^ (second >>> 15) ^ unit, 0x5bd1e995);
  }
  return [first, second].map((half) => (half >>> 0).toString(36).padStart(7, '0')).join('');
}
