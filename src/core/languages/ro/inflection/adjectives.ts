import { LRUCache } from 'lru-cache';
import type { Gender, GrammaticalNumber } from '../../../gender';
import { readAdjective } from './common-adjectives';
import type { Dictionary } from '../lexicon/dictionary';
import { FUNCTION_WORDS } from '../grammar/words';

/** An adjective or participle without its article. */
export type Paradigm = Record<GrammaticalNumber, Record<Gender, string>>;

const PLAIN_ENDINGS = [...'bcfghjlmnprșțvz'].map((end) => `${end} ${end}ă ${end}i ${end}e`);

/** Endings that change the stem come first. The dictionary decides which row a word follows. */
const ENDINGS = `esc ească ești ești, tor toare tori toare, or oară ori oare, os oasă oși oase,
  ean eană eni ene, ian iană ieni iene, eț eață eți ețe, es easă eși ese, ers earsă erși erse,
  ors oarsă orși oarse, opt oaptă opți oapte, art artă arți arte, ol oală oi oale, hel heală hei hele, eg eagă egi egi,
  stru stră ștri stre, st stă ști ste, t tă ți te, d dă zi de, s să și se, x xă cși xe, iu ie ii ii,
  eu ea ei ele, ${PLAIN_ENDINGS.join()}, g gă gi gi, c că ci ci, u ă i e`
  .split(',')
  .map((row) => row.trim().split(' '));

const IRREGULAR = `ud udă uzi ude, roșu roșie roșii roșii, miop mioapă miopi mioape,
  vânăt vânătă vineți vinete, stângaci stângace stângaci stângace, dibaci dibace dibaci dibace,
  dreptaci dreptace dreptaci dreptace, teafăr teafără teferi tefere, vitreg vitregă vitregi vitrege,
  viteaz vitează viteji viteze, drept dreaptă drepți drepte, încet înceată înceți încete,
  pribeag pribeagă pribegi pribege, geamăn geamănă gemeni gemene, negru neagră negri negre,
  proaspăt proaspătă proaspeți proaspete, șchiop șchioapă șchiopi șchioape, dus dusă duși duse`
  .split(',')
  .map((row) => row.trim().split(' '));

/** There is one dictionary, so the word alone is the key. */
const known = new LRUCache<string, Paradigm | false, Dictionary>({
  max: 10_000,
  memoMethod: (word, _, { context }) => findParadigm(word, context) ?? false,
});

export function paradigmOf(word: string, dictionary: Dictionary): Paradigm | undefined {
  if (word.length < 2 || word.length > 40 || FUNCTION_WORDS.has(word)) return undefined;
  return known.memo(word, { context: dictionary }) || undefined;
}

function findParadigm(word: string, dictionary: Dictionary): Paradigm | undefined {
  const irregular = IRREGULAR.find((forms) => forms.includes(word));
  if (irregular || word.length < 3) return irregular && toParadigm(irregular);
  const found = candidates(word).find((paradigm) => isAttested(paradigm, dictionary));
  const plain = /^ne.{5}/.test(word) && paradigmOf(word.slice(2), dictionary);
  if (!plain || (found && found.singular.masculine !== `ne${plain.singular.masculine}`))
    return found;
  // Any adjective takes "ne-", and the dictionary lists few that do.
  const forms = [plain.singular, plain.plural].flatMap((each) => [each.masculine, each.feminine]);
  return toParadigm(forms.map((form) => `ne${form}`));
}

function toParadigm(forms: readonly string[]): Paradigm {
  const [masculine = '', feminine = '', masculinePlural = '', femininePlural = ''] = forms;
  return {
    singular: { masculine, feminine },
    plural: { masculine: masculinePlural, feminine: femininePlural },
  };
}

function candidates(word: string): Paradigm[] {
  const listed = readAdjective(word);
  const common = (['singular', 'plural'] as const).flatMap((number) =>
    (['masculine', 'feminine'] as const).map((gender) => listed?.inflect({ gender, number }) ?? ''),
  );
  const regular = ENDINGS.flatMap((row) =>
    row
      .filter((ending) => word.endsWith(ending))
      .map((ending) => row.map((each) => word.slice(0, -ending.length) + each)),
  );
  return [...(listed ? [common] : []), ...regular].map(toParadigm);
}

function isAttested({ singular, plural }: Paradigm, dictionary: Dictionary): boolean {
  const { masculine, feminine } = singular;
  const forms = [masculine, feminine, plural.masculine, plural.feminine];
  // The dictionary has some participles only as their verb's form, and new verbs not at all.
  const isParticipleOnly =
    /...(?:izat|ificat|onat)$/.test(masculine) ||
    hasPluperfect(masculine, dictionary) ||
    // A misspelt or coined participle must agree all the same.
    (/^\p{L}{5,}[ai]t$/u.test(masculine) && !forms.some(dictionary.has));
  if (isParticipleOnly && feminine === `${masculine}ă` && /[țș]i$/.test(plural.masculine))
    return true;
  return (
    forms.every(dictionary.has) &&
    (dictionary.isIn(masculine, 'adjective') ||
      dictionary.isIn(masculine, 'masculine') ||
      readAdjective(masculine) !== undefined)
  );
}

/** The adjective inside a form with an article: "frumosul", "tinerei". */
export function withoutArticle(word: string): string[] {
  return [
    word.replace(/u?l(?:ui)?$/, ''),
    word.replace(/l(?:ui)?$/, ''),
    word.replace(/a$/, 'ă'),
    word.replace(/a$/, 'e'),
    word.replace(/(?:i|le|lor)$/, ''),
  ].filter((each) => each !== word);
}

export function isParticiple({ singular: { masculine } }: Paradigm, dictionary: Dictionary) {
  if (/(?:[aiuâ]t|pt|art)$/.test(masculine)) return true;
  return (
    /[^o]s$|scos$|tors$/.test(masculine) &&
    (dictionary.isIn(masculine, 'verb') || hasPluperfect(masculine, dictionary))
  );
}

/** Whether the word is also a verb in the present tense, as "critic" and "ascultă" are. */
export function isAlsoVerb(word: string, dictionary: Dictionary): boolean {
  const stem = word.replace(/[ăei]$/, '');
  if (dictionary.has(`${stem}ează`) || dictionary.has(`${stem}ește`)) return false;
  const gerunds = [stem, stem.replace(/a(?=[^aeiou]+$)/, 'ă'), stem.replace(/oa/, 'o')].flatMap(
    (each) => [`${each}ând`, `${each.replace(/t$/, 'ț').replace(/d$/, 'z')}ând`, `${each}ind`],
  );
  return gerunds.some(dictionary.has);
}

/** A participle shares its stem with the pluperfect: "ajutat" and "ajutase", but not "invit". */
function hasPluperfect(word: string, { has }: Dictionary): boolean {
  if (!/(?:[aiâu]t|[iu]n?s)$/.test(word) || !has(word)) return false;
  return has(word.endsWith('s') ? `${word}eseră` : `${word.slice(0, -1)}seră`);
}
