import type { GrammaticalNumber } from '../../../gender';
import type { NounFeatures } from '../noun';
import { caseAfter } from './determiners';

/**
 * Picks among the readings of one form. "Actrițe" is a plural, or a singular after "unei"; the
 * English number and the word before it decide. Vocatives come last unless they are the only one.
 */
export function chooseReading<T extends { features: NounFeatures }>(
  readings: readonly T[],
  number: GrammaticalNumber,
  before: string,
): T | undefined {
  const previous = /(\p{L}+) $/u.exec(before)?.[1]?.toLowerCase() ?? '';
  const asked = caseAfter(previous);
  const score = ({ features }: T) =>
    4 * Number(features.number === number) +
    2 * Number(features.case === asked) +
    Number(features.case !== 'vocative');
  const [best] = readings.toSorted((a, b) => score(b) - score(a));
  if (!best || !asked || best.features.number === 'plural' || best.features.definite) return best;
  // The model sometimes declines wrongly ("o regine"), and the article is the safer witness.
  return { ...best, features: { ...best.features, case: asked } };
}
