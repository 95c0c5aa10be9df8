import { wordSet } from './word-set';

/** Titles: capitalised, they lead into a name. */
const TITLES = wordSet(`
  mr mrs ms mx messrs mme mlle dr drs prof profs rev revd fr hon pres gov sen rep amb atty gen col
  maj capt cpt lt lieut sgt cpl pvt adm cmdr brig det insp supt ofc msgr st ste mt ft asst assoc`);

/** These lead into more words, so they never end a sentence. */
const LEADING = wordSet('e.g i.e eg ie cf viz vs v approx incl excl esp a.k.a aka attn resp');

/** Abbreviations only before a number: otherwise most are ordinary words. */
const BEFORE_NUMBER = wordSet(`
  no nos nr art sec sect ch chap fig figs vol vols p pp para par eq ref ver ed op tel ext apt rm c
  ca est max min tab pt jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur
  thurs fri sat sun rs`);

/** These may end a sentence, or not. */
const TRAILING = wordSet(`
  etc al inc ltd co corp bros jr sr esq dept univ govt ave blvd rd hr hrs lb lbs oz yr yrs misc ph.d
  m.sc b.sc calif fla`);

/** Words that open a sentence far more often than they continue a name. */
export const OPENERS = wordSet(`
  a after all also although an and as at because before but each every for he her here his how
  however i if in it its many most my next no not now on once our please she since so some still
  that the their then there these they this those though thus to we what when where which while who
  why with yet you your`);

/** What the full stop after a word says about the end of the sentence. */
export function fullStopAfter(word: string, next: string): 'never' | 'perhaps' | 'ends' {
  const lower = word.toLowerCase();
  const isStreetOrTitle = lower === 'st' || lower === 'dr';
  if (isStreetOrTitle && next !== next.toLowerCase()) return 'perhaps';
  if (LEADING.has(lower)) return 'never';
  if (TITLES.has(lower) && (word !== lower || /^(?:mrs?|dr|prof)$/.test(word))) return 'never';
  if (BEFORE_NUMBER.has(lower) && /^(?:\d|[IVX]{2,}$)/.test(next)) return 'never';
  const isInitials = /^(?:\p{L}\.)+\p{L}$|^\p{Lu}$/u.test(word);
  return isInitials || TRAILING.has(lower) ? 'perhaps' : 'ends';
}

/** Hindi's short forms and spelt initials, as a pattern. Their stop ends no sentence. */
export const DEVANAGARI_ABBREVIATIONS = 'डॉ|डा|प्रो|पं|सं|रु|स्व|ई|ए|[बसडजपटव]ी|जे|के|ए[मनसलचफ]|आर|आई|ओ|यू';
