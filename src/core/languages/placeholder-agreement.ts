import { baseLanguage } from './plurals';
import { agreeingWord as romanian } from './ro/catalogue/person-agreement';

/** A subject with no postposition governs the verb that ends its clause. */
const HINDI_VERB =
  /^ (?!(?:ने|को|से|का|की|के|में|पर|द्वारा) )(?:[^\s।,?!]+ )*?((?:गय|रह|चुक|हु|थ|आय|[^\s।,?!]+त|[^\s।,?!]+[ेए]ग)[ाीआई]|गई|आई)(?: है| थ[ाी])?(?:[।.,?!]|$)/u;

const FINDERS = new Map<string, (before: string, after: string) => string | undefined>([
  ['ro', romanian],
  ['hi', (_, after) => HINDI_VERB.exec(after)?.[1]],
]);

/** A word that shows the gender of the name which stands between these two stretches of text. */
export function agreeingWord(language: string, before: string, after: string): string | undefined {
  return FINDERS.get(baseLanguage(language))?.(before, after);
}
