import type { Gender } from '../gender';
import type { Mention } from '../people/mention';

export type RoleWord = Pick<
  Mention,
  'kind' | 'text' | 'lemma' | 'number' | 'category' | 'ownGender'
>;

/** How a role reads in the target language, in the mention's number. */
export interface RoleForms extends Record<Gender, string> {
  /** What a translator should know: a rare or disputed feminine, a noun of fixed gender. */
  note?: string;
}

export interface TargetLanguage {
  /** The value of `--to`, and the suffix of exported files. */
  code: string;
  name: string;
  formsOf(word: RoleWord): RoleForms | undefined;
  /** False where both genders translate alike, so that asking would be noise. */
  showsGender(word: RoleWord): boolean;
}
