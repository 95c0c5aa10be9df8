import { withRegion } from '../formats/locale';
import { baseLanguage } from '../languages/plurals';

/** The items in a language: first those of no region or its usual one, then such as ro-MD. */
export function inOrderOfVariants<Item>(
  items: readonly Item[],
  localeOf: (item: Item) => string,
  language: string,
): Item[] {
  const own = items.filter((item) => baseLanguage(localeOf(item)) === language);
  if (own.length < 2) return own;
  const usual = [language, withRegion(language).toLowerCase()];
  const isOther = (item: Item) => !usual.includes(localeOf(item).toLowerCase().replace('_', '-'));
  return own.sort((a, b) => Number(isOther(a)) - Number(isOther(b)));
}
