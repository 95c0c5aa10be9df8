import { pairWords } from '../../core/translation/word-diff';
import type { Highlight } from './runs';

/** In characters. Pairing words takes the square of their number. */
const LONGEST_COMPARED = 2000;

/** The words of a text that another one does not have in their place. */
export function differences(text: string, other: string): Highlight[] {
  if (text === other || Math.max(text.length, other.length) > LONGEST_COMPARED) return [];
  const asDraft = (words: string) => ({ text: words, links: [], people: [], flags: [] });
  return pairWords(asDraft(text), asDraft(other), () => false).flatMap(({ kind, a }) =>
    a && kind !== 'same' ? [{ start: a.start, end: a.end, emphasis: 'differs' as const }] : [],
  );
}
