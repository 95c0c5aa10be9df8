import { LRUCache } from 'lru-cache';

const CACHED_CHARACTERS = 32_000_000;

export function cachingByKey<Result extends object>() {
  const cache = new LRUCache<string, Result>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_, key) => key.length,
  });
  return (key: string, compute: () => Result): Result => {
    const result = cache.get(key) ?? compute();
    cache.set(key, result);
    return result;
  };
}
