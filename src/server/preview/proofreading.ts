import { LRUCache } from 'lru-cache';
import { checkPairs } from '../../core/check/check';
import type { Problem } from '../../core/check/problem';
import type { Settled } from '../../core/edits/settle';
import type { Language } from '../../core/languages';
import { proofreaderOf } from '../../core/languages/proofreading';
import { memoise } from '../../core/people/collections';
import { readResource } from '../../host/resources';

const CACHED_CHARACTERS = 64_000_000;

/** Checks what people wrote, as the translator checks its own drafts. */
export const proofreadingFor = memoise((language: Language) => {
  const proofreader = proofreaderOf(language, readResource);
  const cache = new LRUCache<string, Problem[]>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_, key) => key.length,
  });
  /** `onWork` is called unless the answer is known already. */
  return ({ origin, sentences, target }: Settled, onWork: () => void): Problem[] => {
    if (!target || (origin !== 'edit' && origin !== 'file')) return [];
    const key = JSON.stringify([target.text, sentences.map(({ job }) => job)]);
    const known = cache.get(key);
    if (known) return known;
    onWork();
    const [problems = []] = checkPairs([{ sentences, target: target.text }], proofreader);
    cache.set(key, problems);
    return problems;
  };
});
