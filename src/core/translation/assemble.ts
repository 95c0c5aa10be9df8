import type { SourceDocument } from '../formats/segment';
import type { RichText } from '../text/rich-text';
import { joinTargets } from './join';
import type { PlannedSentence, TranslatedSentence } from './sentence';

/** The translated file. `results` answers `planned`, one for one. */
export function assembleTranslation(
  document: SourceDocument,
  planned: readonly PlannedSentence[],
  results: readonly TranslatedSentence[],
): string {
  const targetsBySegment = document.segments.map((): RichText[] => []);
  planned.forEach((sentence, index) => {
    targetsBySegment[sentence.segment]?.push(results[index]?.target ?? sentence.job.source);
  });
  return document.write(
    new Map(
      document.segments.map((segment, index) => [
        segment.id,
        joinTargets(segment, segment.sentences, targetsBySegment[index] ?? []).target,
      ]),
    ),
  );
}
