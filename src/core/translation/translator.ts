import { LRUCache } from 'lru-cache';
import type { Language } from '../languages';
import type { Engine } from './engine';
import { translateJob } from './job';
import { gendersOnly } from './parties';
import { translateWithSamples } from './samples';
import type { SentenceJob, SentenceTranslator, TranslatedSentence } from './sentence';
import { createStepRunner, together, type Steps } from './steps';

export interface TranslatorOptions {
  engine: Engine;
  language: Language;
  /** 1, the default, is greedy. */
  beam?: number;
  /** Leaves gender to the model. Markup is still protected. */
  raw?: boolean;
}

const CACHED_CHARACTERS = 16_000_000;
/** Bounds the drafts held at once, and how much a cancelled run leaves unfinished. */
const JOBS_AT_ONCE = 256;

export function createSentenceTranslator(options: TranslatorOptions): SentenceTranslator {
  const { engine, language, beam = 1, raw = false } = options;
  const pipeline = { engine, beam, raw, steering: language.steering };
  const run = createStepRunner(engine);
  const cache = new LRUCache<string, TranslatedSentence>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (result, key) => key.length + result.target.text.length,
  });
  const asTranslated = (job: SentenceJob): SentenceJob => ({
    source: job.source,
    people: raw ? [] : job.people,
    ...(engine.readsTags && !raw && { voices: gendersOnly(job.voices) }),
  });

  function* translateOne(job: SentenceJob): Steps<TranslatedSentence> {
    const key = JSON.stringify(job);
    const translate = (sample: SentenceJob) => translateJob(sample, pipeline);
    const result = cache.get(key) ?? (yield* translateWithSamples(job, language.code, translate));
    cache.set(key, result);
    return result;
  }

  return {
    async translate(jobs, signal) {
      const results: TranslatedSentence[] = [];
      for (let start = 0; start < jobs.length; start += JOBS_AT_ONCE) {
        const some = jobs.slice(start, start + JOBS_AT_ONCE).map(asTranslated);
        results.push(...(await run(together(some.map(translateOne)), signal)));
      }
      return results;
    },
  };
}

/** Gives each source back as its own target, with no model. */
export function createCopyTranslator(): SentenceTranslator {
  return { translate: (jobs) => Promise.resolve(jobs.map(copy)) };
}

function copy({ source, people }: SentenceJob): TranslatedSentence {
  return {
    target: source,
    people: people.flatMap(({ start, end, gender }, person) =>
      gender === 'ambiguous' ? [] : [{ start, end, person, gender }],
    ),
    flags: [],
  };
}
