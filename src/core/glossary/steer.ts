import type { SentenceTranslator, TranslatedSentence } from '../translation/sentence';
import { steerTerms } from './attempts';
import type { Glossary } from './glossary';

/** Puts in a glossary's terms where that is safe. `termsIn` tells which are still missing. */
export function withGlossary(
  translator: SentenceTranslator,
  glossary: Glossary,
): SentenceTranslator {
  return {
    async translate(jobs, signal) {
      const results: TranslatedSentence[] = [];
      let running = jobs.map((job, index) => {
        const attempts = steerTerms(job, glossary);
        return { index, attempts, step: attempts.next() };
      });
      while (running.length > 0) {
        const asked = running.flatMap(({ step }) => (step.done ? [] : step.value));
        const answers = await translator.translate(asked, signal);
        running = running.flatMap(({ index, attempts }, at) => {
          const answer = answers[at];
          if (!answer) throw new RangeError('The translator left out a sentence.');
          const step = attempts.next(answer);
          if (step.done) results[index] = step.value;
          return step.done ? [] : [{ index, attempts, step }];
        });
      }
      return results;
    },
  };
}
