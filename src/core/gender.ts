export type Gender = 'feminine' | 'masculine';

/** What a user can ask for: one gender, or both forms side by side. */
export type GenderChoice = Gender | 'both';

export type Verdict = GenderChoice | 'ambiguous';

export type GrammaticalNumber = 'singular' | 'plural';

export const GENDERS: readonly Gender[] = ['feminine', 'masculine'];

export function oppositeGender(gender: Gender): Gender {
  return gender === 'feminine' ? 'masculine' : 'feminine';
}
