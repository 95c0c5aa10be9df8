import { otherLanguageOf } from '../../core/edits/findings';
import type { Recall } from '../../core/edits/settle';
import { messageOf } from '../../core/errors';
import type { Glossary } from '../../core/glossary/glossary';
import type { Language } from '../../core/languages';
import type { Memory } from '../../core/memory/memory';
import { createRecall } from '../../core/memory/recall';
import { memoise } from '../../core/people/collections';
import { looksEnglish } from '../../core/people/english/detect';
import { readReferences } from '../../host/references';
import { cachingByKey } from '../caching';
import { sampleOf } from '../language-sample';
import type { Snapshot } from '../snapshot';

const NOT_ENGLISH = 'This does not look like English, which is all that Genus translates from.';

/** What a document is translated by, beside the model and the user's edits. */
export interface Aids {
  glossary: Glossary;
  recall: Recall;
  /** Why the memories and glossaries are not in use. */
  problem?: string;
  notices: string[];
}

/** A file that cannot be read is reported, and the work goes on without any. */
export async function readAids({ settings, language, source, format }: Snapshot): Promise<Aids> {
  let problem: string | undefined;
  const references = await readReferences(settings, language.code).catch((error: unknown) => {
    problem = messageOf(error);
    return readReferences({ memories: [], glossaries: [] }, language.code);
  });
  const other = format.bilingual && otherLanguageOf(source, language.code);
  const notices = [
    ...(problem ? [`${problem} No memory or glossary is used.`] : references.notices),
    ...(other ? [`This file is for ${other}, but new translations are in ${language.name}.`] : []),
    ...(looksEnglish(sampleOf(source.segments)) ? [] : [NOT_ENGLISH]),
  ];
  const recall = recallFor(references.memory)(language);
  return { glossary: references.glossary, recall, problem, notices };
}

/** Each match is proofread, which is too slow to do again at each keystroke. */
const recallFor = memoise((memory: Memory) =>
  memoise((language: Language): Recall => {
    const recall = createRecall(memory, language.proofreader);
    const cached = cachingByKey<{ match: ReturnType<Recall> }>();
    return (sentence) =>
      memory.unitsFor(sentence.job.source.text).length === 0
        ? undefined
        : cached(JSON.stringify(sentence.job), () => ({ match: recall(sentence) })).match;
  }),
);
