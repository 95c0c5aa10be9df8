import { counted } from '../text/counted';
import type { PlannedSentence } from '../translation/sentence';
import type { PairedTranslation } from './document';

/** How much of a source a check has read. Locked text is in none of the counts. */
export interface Coverage {
  checked: number;
  untranslated: number;
  /** Its translation is the English itself. */
  unchanged: number;
}

/** Counts sentences, or a bilingual file's units, each checked if any of its sentences is. */
export function coverageOf(paired: PairedTranslation, isBilingual = false): Coverage {
  const seen = new Set<number | PlannedSentence>();
  const countNew = (sentences: readonly PlannedSentence[]) => {
    const before = seen.size;
    for (const each of sentences) seen.add(isBilingual ? each.segment : each);
    return seen.size - before;
  };
  return {
    checked: countNew(paired.pairs.flatMap(({ sentences }) => sentences)),
    unchanged: countNew(paired.unchanged),
    untranslated: countNew(paired.untranslated),
  };
}

/** "3 of 5 units checked; 2 have no translation." */
export function describeCoverage(coverage: Coverage, isBilingual = false): string {
  const { checked, untranslated, unchanged } = coverage;
  const all = counted(checked + untranslated + unchanged, isBilingual ? 'unit' : 'sentence');
  const parts = [
    `${checked.toLocaleString('en')} of ${all} checked`,
    untranslated > 0 && `${counted(untranslated, 'has', 'have')} no translation`,
    unchanged > 0 && `${counted(unchanged, 'is', 'are')} the same as the English`,
  ];
  return `${parts.filter(Boolean).join('; ')}.`;
}
