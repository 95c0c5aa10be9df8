import { withoutAccents } from '../../../translation/words';

/** Of nouns and adjectives, then of verbs. They are matched without accents. */
const ENDING = new RegExp(
  `^(?:${[
    '(?:ur)?i{0,3}(?:le|lor|lui)?|[aeuo]|i?(?:a|e|ei|u|ul|ului|ule|ua)|e?l?e(?:le|lor|lui|i)?|[ae]lui|elor',
    '[ei]?a(?:za|sca)|e(?:z[ie]?|sc|st[ie])|i?e?[aiu](?:m|ti|u|i|ra|se|sera)?|e(?:m|ti)|i?[aiu]nd(?:u)?',
    'i?[aiu]t(?:[aei]|ul|ului|ii|ei|ele|ilor|elor)?|i?[aei]r(?:e|ea|i|ii|ile|ilor)',
  ].join('|')})$`,
);

/** The forms that share no stem with their noun. */
const IRREGULAR = new Map([
  ['om', /^oameni/],
  ['zi', /^zi(?:ua|le)/],
  ['sora', /^suror/],
  ['cap', /^capet/],
]);

const SHORTEST_STEM = 3;

/** Without the sounds that change as a word inflects: fereastră, ferestre; carte, cărți. */
function skeleton(stem: string): string {
  return stem
    .replace(/ea|ia(?=[^aeiou])|ie(?=[^aeiou])/g, 'e')
    .replace(/oa/g, 'o')
    .replace(/[ae](?=[^aeiou]+$)/, 'e')
    .replace(/s[ct]$/, 'st')
    .replace(/z$/, 'd');
}

const fold = (word: string) => withoutAccents(word.toLowerCase().replaceAll('â', 'î'));

/** Whether a word can be an inflected form of another. In doubt it is: a false alarm costs more. */
export function isFormOf(word: string, lemma: string): boolean {
  const [form, base] = [fold(word), fold(lemma)];
  if (form[0] !== base[0]) return false;
  if (form === base || IRREGULAR.get(base)?.test(form)) return true;
  return stemsOf(base).some((stem) => {
    const wanted = skeleton(stem);
    return [0, -1, 1].some((longer) => {
      const cut = stem.length + longer;
      return skeleton(form.slice(0, cut)) === wanted && ENDING.test(form.slice(cut));
    });
  });
}

/** A term may be cited with its article, in the plural, or as the name of an action. */
function stemsOf(lemma: string): string[] {
  const endings = [
    /$/,
    /(?:i?[aeu]|ea|i{1,2})$/,
    /(?:uri|ul|ele|ile|(?<!o)[aei]r[ei]|eaza|este|ati)$/,
    /(?<=[aei])l$/,
  ];
  const stems = endings.map((ending) => lemma.replace(ending, ''));
  // As in the participles "inclus" and "scris".
  const participle = lemma.replace(/(?:n?[dg]|[cn]|(?<=i))e$/, 's');
  const shortest = Math.min(SHORTEST_STEM, Math.max(2, lemma.length - 1));
  return [...new Set([...stems, participle])].filter((stem) => stem.length >= shortest);
}
