import type { GrammaticalNumber } from '../../../gender';
import type { Dictionary } from '../lexicon/dictionary';
import { agree, decline, type Word } from '../inflection/decline';
import type { GrammaticalGender, NounFeatures } from '../inflection/noun';

/** A term that is a noun, with what follows it: "cheie publică", "jurnal de modificări". */
export interface TermNoun {
  gender: GrammaticalGender;
  /** Whether a genitive straight after it would need "al". */
  isPhrase: boolean;
  /** Nothing where the dictionary leaves a doubt. */
  form(features: NounFeatures): string | undefined;
}

type Rule = [RegExp, string];

/** Every way to make a plural. The dictionary says which of them a word takes. */
const PLURALS: Record<GrammaticalGender, Rule[]> = {
  feminine: [
    [/ă$/, 'e'],
    [/[ăe]$/, 'i'],
    [/ă$/, 'uri'],
    [/(?<=[^aeou])ie$/, 'ii'],
    [/(?<=[aeou])ie$/, 'i'],
    [/oare$/, 'oare'],
    [/e?a$/, 'ele'],
  ],
  neuter: [
    [/u?$/, 'e'],
    [/(?<=[^aeiou])u$|$/, 'uri'],
    [/u$/, 'ri'],
    [/u$/, 'uri'],
    [/iu$/, 'ii'],
    [/o([^aeiou]+)$/, 'oa$1e'],
  ],
  masculine: [[/[ue]?$/, 'i']],
};

const ALTERNATIONS: Rule[] = [
  [/ti$/, 'ți'],
  [/di$/, 'zi'],
  [/s[ct]i$/, 'ști'],
  [/si$/, 'și'],
  [/ea(?=[^aeiou]+[ei]$)/, 'e'],
  [/oa(?=[^aeiou]+i$)/, 'o'],
  [/(?<![eo])a(?=[^aeiou]+i$)/, 'ă'],
  [/(?<![eo])[aă](?=[^aeiou]+e$)/, 'e'],
];

const ARTICLES = { feminine: 'le', neuter: 'le', masculine: 'i' };
const PREPOSITION = /^(?:de|din|pe|la|cu|în|pentru|fără|prin|sub|după|către|între)$/;

/** `number` is that of the English: a term that is cited in the plural is not declined. */
export function declineTerm(
  term: string,
  number: GrammaticalNumber,
  dictionary: Dictionary,
): TermNoun | undefined {
  const [head = '', ...others] = term.split(' ');
  const complement = others.findIndex((word) => PREPOSITION.test(word) || /\p{Lu}/u.test(word));
  const adjectives = complement < 0 ? others : others.slice(0, complement);
  const nouns = /^\p{Ll}+$/u.test(head) ? readingsOf(head, dictionary) : [];
  const genders = new Set(nouns.map(({ gender }) => gender));
  // In the singular a neuter is a masculine.
  if (number === 'singular' && genders.delete('masculine')) genders.add('neuter');
  const [gender, rival] = genders;
  if (!gender || rival || !adjectives.every((word) => dictionary.isIn(word, 'adjective'))) {
    return undefined;
  }
  const plurals = adjectives.map((word) => pluralsOfAdjective(word, gender, dictionary));
  return {
    gender,
    isPhrase: others.length > 0,
    form(features) {
      const heads = nouns.map((noun) => decline(noun, noun.gender, features));
      const agreeing = adjectives.map((singular, at) =>
        (plurals[at] ?? []).map((plural) => agree({ singular, plural }, gender, features)),
      );
      const words = [heads, ...agreeing].map((forms) => [...new Set(forms)]);
      const isSure = words.every(([form, other]) => form && !other && dictionary.has(form));
      return isSure ? [...words.flat(), ...others.slice(adjectives.length)].join(' ') : undefined;
    },
  };
}

function readingsOf(singular: string, dictionary: Dictionary) {
  const article = singular.replace(/(?:ă|(?<=i)e)$/, '') + (singular.endsWith('a') ? 'ua' : 'a');
  const isFeminine = /[ăea]$/.test(singular) && dictionary.has(article);
  const genders = isFeminine ? (['feminine'] as const) : (['neuter', 'masculine'] as const);
  if (!dictionary.has(singular) || (!isFeminine && /[ăa]$/.test(singular))) return [];
  return genders.flatMap((gender) =>
    candidatesOf(singular, gender)
      .filter((plural) =>
        [ARTICLES[gender], 'lor', ''].every((end) => dictionary.has(plural + end)),
      )
      .map((plural): Word & { gender: GrammaticalGender } => ({ singular, plural, gender })),
  );
}

function pluralsOfAdjective(singular: string, gender: GrammaticalGender, dictionary: Dictionary) {
  // A neuter's adjective is feminine in the plural.
  const rules = gender === 'neuter' ? PLURALS.neuter.filter(([, end]) => end.endsWith('e')) : [];
  const all = gender === 'neuter' ? applied(singular, rules) : candidatesOf(singular, gender);
  const known = all.filter((plural) => dictionary.isIn(plural, 'adjective'));
  // "Publici" is a form of the same word, but the masculine one.
  const inE = gender === 'masculine' ? [] : known.filter((plural) => plural.endsWith('e'));
  return inE.length > 0 ? inE : known;
}

function candidatesOf(singular: string, gender: GrammaticalGender): string[] {
  const plain = applied(singular, PLURALS[gender]);
  return ALTERNATIONS.reduce(
    (forms, rule) => [...new Set([...forms, ...forms.map((form) => form.replace(...rule))])],
    plain,
  );
}

function applied(word: string, rules: readonly Rule[]): string[] {
  return rules.filter(([ending]) => ending.test(word)).map((rule) => word.replace(...rule));
}
