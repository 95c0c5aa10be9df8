import type { SourceDocument } from '../formats/segment';
import type { TargetLanguage } from '../languages/target-language';
import { sliceSpan } from '../text/span';
import { planSentences } from '../translation/plan';
import type { PlannedSentence } from '../translation/sentence';
import type { VoicedAnalysis } from '../voices/binder';
import { align } from './align';
import { checkPairs } from './check';
import type { Pair } from './pair';
import { problemInFile, type Passage } from './passage';
import type { Problem } from './problem';
import type { Proofreader } from './proofreader';
import { voiceOf } from './regender';

export interface Translation {
  source: SourceDocument;
  analysis: VoicedAnalysis;
  passages: readonly Passage[];
  /** The passages are the source's own targets. */
  isBilingual: boolean;
  language: TargetLanguage;
}

export interface PairedTranslation {
  /** `offset` is where the target starts in its passage. */
  pairs: (Pair & { passage: Passage; offset: number })[];
  /** Sentences of the source that nothing translates. */
  untranslated: PlannedSentence[];
  /** Sentences whose translation is their own English. */
  unchanged: PlannedSentence[];
}

export function pairUp(translation: Translation): PairedTranslation {
  const { source, analysis } = translation;
  const sentences = planSentences(source, analysis).filter(
    ({ segment }) => !source.segments[segment]?.locked,
  );
  const paired: PairedTranslation = { pairs: [], untranslated: [], unchanged: [] };
  for (const { sentences: own, target } of align({ ...translation, sentences })) {
    const text = target && sliceSpan(target.passage.text, target.span);
    if (!target || !text) {
      paired.untranslated.push(...own);
    } else if (text === own.map(({ job }) => job.source.text).join(' ')) {
      paired.unchanged.push(...own);
    } else {
      const voice = voiceOf(source.segments[own[0]?.segment ?? -1] ?? target.passage);
      paired.pairs.push({
        sentences: own,
        target: text,
        voice,
        passage: target.passage,
        offset: target.span.start,
      });
    }
  }
  return paired;
}

/** The problems of a whole translation, in the offsets and the order of its file. */
export function checkTranslation(
  { pairs }: PairedTranslation,
  proofreader: Proofreader,
): Problem[] {
  const found = checkPairs(pairs, proofreader);
  return pairs
    .flatMap(({ passage, offset }, index) =>
      (found[index] ?? []).map((each) => problemInFile(passage, offset, each)),
    )
    .sort((a, b) => a.start - b.start);
}
