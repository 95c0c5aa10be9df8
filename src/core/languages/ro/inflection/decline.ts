import type { GrammaticalGender, NounFeatures } from './noun';

/** The two forms from which all the others follow. */
export interface Word {
  singular: string;
  plural: string;
}

type ArticledSingular = Record<NounFeatures['case'], string>;

const IRREGULAR = new Map<string, ArticledSingular>([
  ['tată', { direct: 'tatăl', oblique: 'tatălui', vocative: 'tată' }],
  ['papă', { direct: 'papa', oblique: 'papei', vocative: 'papă' }],
]);

/** Masculines whose usual vocative is not in -ule. */
const VOCATIVES = new Map([
  ...`bărbat bătrân căpitan copil creștin cumătru cumnat doctor împărat prieten stăpân străin
    tovarăș vecin`
    .split(/\s+/)
    .map((word): [string, string] => [word, `${word.replace(/u$/, '')}e`]),
  ['băiat', 'băiete'],
  ['cetățean', 'cetățene'],
  ['nepot', 'nepoate'],
  ['tânăr', 'tinere'],
  ['văr', 'vere'],
]);

/** Declines one word, as the head of its phrase. */
export function decline(word: Word, gender: GrammaticalGender, features: NounFeatures): string {
  if (!features.definite) return agree(word, gender, features);
  if (features.number === 'plural') return articledPlural(word.plural, gender, features);
  const forms =
    IRREGULAR.get(word.singular) ??
    (gender === 'feminine' ? articledFeminine(word) : articledMasculine(word));
  return forms[features.case];
}

/** The form without an article. A feminine's oblique singular is its plural: "unei surori". */
export function agree(word: Word, gender: GrammaticalGender, features: NounFeatures): string {
  const likePlural = gender === 'feminine' && features.case === 'oblique';
  return features.number === 'plural' || likePlural ? word.plural : word.singular;
}

function articledPlural(plural: string, gender: GrammaticalGender, features: NounFeatures): string {
  if (features.case !== 'direct') return `${plural}lor`;
  return gender === 'masculine' ? `${plural}i` : `${plural}le`;
}

function articledFeminine({ singular, plural }: Word): ArticledSingular {
  // "Soție" gives "soției", but after a vowel the plural rules: "femeie", "femeii".
  const oblique = /[^aăâeou]ie$/.test(singular) ? `${singular}i` : `${plural}i`;
  // The vocative in -o is familiar or rude, so the plain form serves.
  return { direct: withFeminineArticle(singular), oblique, vocative: singular };
}

function withFeminineArticle(singular: string): string {
  if (/(ă|ie)$/.test(singular)) return `${singular.slice(0, -1)}a`;
  return singular.endsWith('e') ? `${singular}a` : `${singular}ua`;
}

function articledMasculine({ singular, plural }: Word): ArticledSingular {
  if (/[ăa]$/.test(singular)) {
    return { direct: `${singular.slice(0, -1)}a`, oblique: `${plural}i`, vocative: singular };
  }
  if (singular.endsWith('e')) {
    return { direct: `${singular}le`, oblique: `${singular}lui`, vocative: singular };
  }
  const direct = withMasculineArticle(singular);
  return { direct, oblique: `${direct}ui`, vocative: VOCATIVES.get(singular) ?? `${direct}e` };
}

function withMasculineArticle(singular: string): string {
  if (/\p{Lu}$/u.test(singular)) return `${singular}-ul`;
  return singular.endsWith('u') ? `${singular}l` : `${singular}ul`;
}
