import { LRUCache } from 'lru-cache';
import { detached } from './compact';

/** Some 150,000 words. */
const CACHED_CHARACTERS = 1_000_000;

/**
 * Reads each part of a file once, so that an edit costs only the part that it is in. `read` must
 * depend on nothing but its arguments.
 */
export function cachePartReader<Details extends number[], Result extends object>(
  read: (text: string, ...details: Details) => Result,
): (text: string, ...details: Details) => Result {
  const cache = new LRUCache<string, Result>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_, key) => key.length,
  });
  return (text, ...details) => {
    const key = [details.join(), text].join(' ');
    let result = cache.get(key);
    if (!result) cache.set(key, (result = read(detached(text), ...details)));
    return result;
  };
}
