import type { Gender, GrammaticalNumber } from '../../../gender';

/** Direct is nominative and accusative; oblique is genitive and dative. */
export type Case = 'direct' | 'oblique' | 'vocative';

export interface NounFeatures {
  number: GrammaticalNumber;
  /**
   * Whether the noun carries the article; "un" and "unei" are never part of a form. A definite
   * vocative stands alone ("colegule"); an indefinite one follows an adjective ("stimate coleg").
   */
  definite: boolean;
  case: Case;
}

export type GrammaticalGender = Gender | 'neuter';

/** A noun of one or more words. */
export interface Noun {
  /** The indefinite singular. */
  lemma: string;
  /** What adjectives agree with, which need not be the person's gender. */
  gender: GrammaticalGender;
  form(features: NounFeatures): string;
  /** Only on a title form such as "doamna ministru": the noun for "ea este ministru". */
  withoutTitle?: Noun;
}

/** One Romanian way to name a person, in both genders. */
export interface NounPair extends Record<Gender, Noun> {
  /** With `fixed` gender, `masculine` and `feminine` are the same noun. */
  status: 'standard' | 'disputed' | 'fixed';
  /** The disputed feminine that the settings did not choose, if there is one. */
  otherFeminine?: Noun;
}

/** The side of a pair that a noun stands on. A neuter counts as masculine. */
export function sideOf(noun: Noun): Gender {
  return noun.gender === 'feminine' ? 'feminine' : 'masculine';
}

/** The gender of the words that agree. A neuter is feminine in the plural. */
export function agreeingWith(noun: Noun, { number }: Pick<NounFeatures, 'number'>): Gender {
  if (noun.gender !== 'neuter') return noun.gender;
  return number === 'singular' ? 'masculine' : 'feminine';
}

export const ALL_FEATURES: readonly NounFeatures[] = (
  ['direct', 'oblique', 'vocative'] as const
).flatMap((nounCase) =>
  (['singular', 'plural'] as const).flatMap((number) =>
    [false, true].map((definite) => ({ number, definite, case: nounCase })),
  ),
);
