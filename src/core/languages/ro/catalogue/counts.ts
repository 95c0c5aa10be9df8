import { FUNCTION_WORDS } from '../grammar/words';

/** Every plural ends in -e or -i. A loan word may keep its -s. */
const PLURAL = /^(?: (de))?(?= (\p{L}[\p{L}-]+[eis])(?![\p{L}-]))/iu;

/** From 20 on, "de" joins a number to its noun: "12 fișiere", but "25 de fișiere". */
export function joinToNoun(after: string, category: Intl.LDMLPluralRule): string {
  const [joint, de, noun = ''] = PLURAL.exec(after) ?? [];
  if (joint === undefined || FUNCTION_WORDS.has(noun.toLowerCase())) return after;
  const wanted = de ?? (noun === noun.toUpperCase() ? 'DE' : 'de');
  return (category === 'other' ? ` ${wanted}` : '') + after.slice(joint.length);
}
