import type { GrammaticalNumber } from '../../../../gender';
import { withoutArticle } from '../../inflection/adjectives';
import { determiners, formsOf } from '../../inflection/agreeing-words';
import { readAdjective } from '../../inflection/common-adjectives';
import type { Case, NounFeatures } from '../../inflection/noun';

/**
 * Picks among the readings of one form. "Actrițe" is a plural, or a singular after "unei"; the
 * English number and the article decide.
 */
export function chooseReading<T extends { features: NounFeatures }>(
  readings: readonly T[],
  number: GrammaticalNumber,
  before: string,
): T | undefined {
  if (readings.length === 0) return undefined;
  const asked = caseAskedBy(before);
  const score = ({ features }: T) =>
    4 * Number(features.number === number) +
    2 * Number(features.case === asked) +
    likelihoodOf(features);
  const [best] = readings.toSorted((a, b) => score(b) - score(a));
  if (!best || !asked || best.features.number === 'plural' || best.features.definite) return best;
  // The model sometimes declines wrongly ("o regine"), and the article is the safer witness.
  return { ...best, features: { ...best.features, case: asked } };
}

/** With no article before it, "prietene" is a man addressed sooner than "of a woman". */
function likelihoodOf({ case: nounCase, definite, number }: NounFeatures): number {
  if (nounCase === 'vocative') return 0.5;
  return nounCase === 'oblique' && !definite && number === 'singular' ? 0 : 1;
}

/** Looks past bare adjectives to the article: "unui tânăr …". */
function caseAskedBy(before: string): Case | undefined {
  const words = /(?:\p{L}+ ){1,3}$/u.exec(before.slice(-60).toLowerCase())?.[0].trim().split(' ');
  const isBare = (word: string) => /^(alt[ăe]?|mar[ei])$/.test(word) || readAdjective(word);
  return caseAfter(words?.findLast((word) => !isBare(word)) ?? '');
}

/** The case that a word before a singular noun gives it: "o", "unei", "tânărului". */
function caseAfter(word: string): Case | undefined {
  const isAmong = (isOblique: boolean) =>
    formsOf(word, determiners({ number: 'singular', isOblique })) !== undefined;
  if (isAmong(false)) return 'direct';
  const isArticled = /(?:ului|ei)$/.test(word) && withoutArticle(word).some(readAdjective);
  return isAmong(true) || isArticled ? 'oblique' : undefined;
}
