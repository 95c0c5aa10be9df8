import { LRUCache } from 'lru-cache';
import { checkPairs } from '../../core/check/check';
import type { Problem } from '../../core/check/problem';
import type { Settled } from '../../core/edits/settle';
import type { Language } from '../../core/languages';
import { memoise } from '../../core/people/collections';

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

/** Checks what people wrote, as the translator checks its own drafts. */
export const proofreadingFor = memoise((language: Language) => {
  const cached = cachingByKey<Problem[]>();
  /** `onWork` is called unless the answer is known already. */
  return ({ origin, sentences, target }: Settled, onWork: () => void): Problem[] => {
    if (!target || (origin !== 'edit' && origin !== 'file')) return [];
    return cached(JSON.stringify([target.text, sentences.map(({ job }) => job)]), () => {
      onWork();
      return checkPairs([{ sentences, target: target.text }], language.proofreader)[0] ?? [];
    });
  };
});
