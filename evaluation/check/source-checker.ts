import { checkPairs } from '../../src/core/check/check';
import type { Problem } from '../../src/core/check/problem';
import { createLanguage } from '../../src/core/languages';
import { planSentences } from '../../src/core/translation/plan';
import { createVoiceBinder } from '../../src/core/voices/binder';
import { readResource } from '../../src/host/resources';
import type { Marker } from '../people/marker';

export interface CheckedSource {
  /** By a noun, a name, "he" or "she". */
  mentionsPerson: boolean;
  /** What `genus check` counts as problems in a Romanian translation. */
  problemsIn(target: string): Problem[];
}

export type SourceChecker = (english: string) => Promise<CheckedSource>;

export function createSourceChecker(mark: Marker): SourceChecker {
  const { proofreader } = createLanguage('ro', readResource);
  const bindVoices = createVoiceBinder(readResource);
  return async (english) => {
    const { document, analysis } = await mark(english);
    const sentences = planSentences(document, bindVoices(document, analysis, {}));
    return {
      mentionsPerson: analysis.mentions.length > 0 || /\b(?:s?he|him|his|her)\b/i.test(english),
      problemsIn: (target) =>
        checkPairs([{ sentences, target, voice: '' }], proofreader)
          .flat()
          .filter(({ sure }) => sure),
    };
  };
}
