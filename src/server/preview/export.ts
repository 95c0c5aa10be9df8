import { assembleTranslation } from '../../core/translation/assemble';
import { planSentences } from '../../core/translation/plan';
import type { TranslatedSentence } from '../../core/translation/sentence';
import type { ExportResult } from '../../protocol/preview';
import type { Snapshot } from '../snapshot';
import { BATCH } from './queue';
import type { TranslationMemo } from './translation-memo';

/** Translates the whole of one version, whatever is typed in the meantime. */
export async function exportTranslation(
  { source, analysis, language }: Snapshot,
  memo: TranslationMemo,
  signal: AbortSignal,
): Promise<ExportResult> {
  const planned = planSentences(source, analysis);
  const results: TranslatedSentence[] = [];
  while (results.length < planned.length) {
    const jobs = planned.slice(results.length, results.length + BATCH).map(({ job }) => job);
    results.push(...(await memo.translate(jobs, signal)));
  }
  return {
    content: assembleTranslation(source, planned, results),
    language: language.code,
    flagged: results.filter(({ flags }) => flags.length > 0).length,
  };
}
