import type { Phrase } from './phrases';
import { keyAt, type Sentence } from './sentence';

export const TITLE =
  /^(?:d(?:oa|o)mn(?:[ăae]|ei|ul(?:e|ui)?)?|domnișoar[ăa]|femei[ae]|d-?(?:n[aă]|nei|l|lui|le))$/;
const SAYS_WHAT = /^(?:este|e|era|sunt|ești|eram|fost|fi|fie|devenit|ca|drept|de|numită|aleasă)$/;

/** Whether the noun says what somebody is, and does not name them: "este medic", "doamna medic". */
export function saysWhat(sentence: Sentence, { place }: Phrase): boolean {
  const before = keyAt(sentence, place.first - 1);
  return SAYS_WHAT.test(before) || TITLE.test(before);
}

/** Masculines that name a girl or a woman wherever they stand. */
export const EITHER_SEX = /^(?:copi[il]|pui(?:ul(?:ui)?)?$|bebeluș|robot)/;
