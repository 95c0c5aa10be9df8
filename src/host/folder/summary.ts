import { counted } from '../../core/text/counted';
import type { FileOutcome } from '../../protocol/folder';

const STATES: Record<FileOutcome['state'], string> = {
  translated: 'translated',
  current: 'up to date',
  kept: 'left with your changes',
  skipped: 'skipped',
  failed: 'failed',
};

/** "2 files translated, 1 failed." */
export function summarise(outcomes: readonly FileOutcome[]): string {
  const counts = Object.entries(STATES)
    .map(([state, words]) => ({ words, count: outcomes.filter((o) => o.state === state).length }))
    .filter(({ count }) => count > 0)
    .map(({ words, count }, index) => `${index === 0 ? counted(count, 'file') : count} ${words}`);
  const warned = outcomes.filter(({ warnings }) => warnings).length;
  const review = warned > 0 ? ` ${counted(warned, 'has', 'have')} warnings.` : '';
  return `${counts.join(', ')}.${review}`;
}

export function describeOutcome({ state, reason, warnings }: FileOutcome): string {
  const review = warnings ? `, with ${counted(warnings, 'warning')}` : '';
  return `${STATES[state]}${review}${reason ? `. ${reason}` : ''}`;
}
