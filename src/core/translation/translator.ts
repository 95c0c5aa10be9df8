import type { TargetLanguage } from '../languages/target-language';
import type { Engine } from './engine';
import type { SentenceJob, SentenceTranslator, TranslatedSentence } from './sentence';

export interface TranslatorOptions {
  engine: Engine;
  language: TargetLanguage;
  /** 1, the default, is greedy. */
  beam?: number;
  /** Leaves gender to the model. Markup is still protected. */
  raw?: boolean;
}

export function createSentenceTranslator({ engine, beam }: TranslatorOptions): SentenceTranslator {
  const results = new Map<string, TranslatedSentence>();
  return {
    async translate(jobs, signal) {
      const requests = jobs.map(({ source }) => ({ text: source.text }));
      const outputs = await engine.translate(requests, { beam, signal });
      return jobs.map((job, index) => {
        const text = outputs[index]?.text ?? '';
        const result = { target: { text, atoms: [], wrappers: [] }, people: [], flags: [] };
        results.set(JSON.stringify(job), result);
        return result;
      });
    },
    cached: (job) => results.get(JSON.stringify(job)),
  };
}

/** Gives each source back as its own target, with no model. */
export function createCopyTranslator(): SentenceTranslator {
  return { translate: (jobs) => Promise.resolve(jobs.map(copy)), cached: copy };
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
