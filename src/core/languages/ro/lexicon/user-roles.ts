import { InputError } from '../../../errors';
import { GENDERS, type Gender } from '../../../gender';
import { sideOf, type Noun, type NounPair } from '../inflection/noun';
import { createNoun, createTitledNoun, splitPhrase } from '../inflection/noun-phrase';
import type { Role } from './roles';
import { normaliseRomanian } from '../spelling';
import { guessPlural } from '../inflection/suffixes';

/** An entry from the settings: indefinite singulars. Two equal forms mean a fixed gender. */
export interface UserRole extends Record<Gender, string> {
  english: string;
}

/** Settings are typed by hand, so their shape is checked. */
export function checkUserRoles(entries: readonly UserRole[]): void {
  if (!Array.isArray(entries)) throw new InputError('The Romanian roles must be a list.');
  entries.forEach((entry: Partial<UserRole> | null, index) => {
    for (const field of ['english', ...GENDERS] as const) {
      const value = entry?.[field];
      if (typeof value !== 'string' || !/\p{L}/u.test(value)) {
        throw new InputError(`Romanian role ${index + 1} in the settings has no "${field}" word.`);
      }
    }
  });
}

/** Plurals come from the built-in nouns where they have the word, and else by rule. */
export function createUserRole(
  entry: UserRole,
  builtIn: readonly NounPair[],
  replaced: Role | undefined,
): Role {
  const pair = pairOf(entry, builtIn);
  const old = replaced?.senses[0];
  // New words for "aunt" or "nurse" must not turn her into a man.
  const inherited = old && old.status !== 'fixed' ? old.defaultGender : 'masculine';
  const defaultGender = pair.status === 'fixed' ? sideOf(pair.masculine) : inherited;
  return { english: entry.english.trim(), senses: [{ ...pair, defaultGender }] };
}

function pairOf(entry: UserRole, builtIn: readonly NounPair[]): NounPair {
  const masculine = tidy(entry.masculine);
  const feminine = tidy(entry.feminine);
  if (masculine === feminine) {
    const known = builtIn.find((pair) => pair.masculine.lemma === masculine)?.masculine;
    const looksFeminine = /^\S+(ă|ie|are|ate)( |$)/.test(masculine);
    const noun = known ?? guessNoun(masculine, looksFeminine ? 'feminine' : 'masculine', builtIn);
    return { status: 'fixed', masculine: noun, feminine: noun };
  }
  const man = guessNoun(masculine, 'masculine', builtIn);
  const [, title, titled] = /^(doamn[aă]|femei[ae])[ -](.+)$/.exec(feminine) ?? [];
  const hasTitle = title !== undefined && titled === masculine;
  return {
    status: hasTitle ? 'disputed' : 'standard',
    masculine: man,
    feminine: hasTitle
      ? createTitledNoun(title.startsWith('doamn') ? 'doamnă' : 'femeie', man)
      : guessNoun(feminine, 'feminine', builtIn),
  };
}

/** A capital that only opens the entry is dropped; "DJ" and "inginer QA" keep theirs. */
function tidy(phrase: string): string {
  return normaliseRomanian(phrase)
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/^\p{Lu}(?=\p{Ll})/u, (capital) => capital.toLowerCase());
}

function guessNoun(lemma: string, gender: Gender, builtIn: readonly NounPair[]): Noun {
  const pluralOf = (word: string): string | undefined =>
    builtIn
      .find((pair) => pair[gender].lemma === word && pair[gender].gender === gender)
      ?.[gender].form({ number: 'plural', definite: false, case: 'direct' });
  return createNoun(lemma, pluralOf(lemma) ?? pluraliseWords(lemma, gender, pluralOf), gender);
}

/** Words that stand before the head and never change. */
const PREFIX = /^(prim|viceprim|vice|ex|co|stră|web|project|product|account|brand|\p{Lu}+)$/u;

const ADJECTIVE: Record<Gender, RegExp> = {
  masculine: /^(șef|\p{Ll}{2,}(al|ar|ic|iv|or|[aiu]t|[ae]nt|an|ist|os|bil|ct|rn))$/u,
  feminine: /^\p{Ll}{2,}(?<!ur|[ae]nț)ă$/u,
};

/** The head and the adjectives straight after it change; a complement does not. */
function pluraliseWords(
  lemma: string,
  gender: Gender,
  pluralOf: (word: string) => string | undefined,
): string {
  const parts = splitPhrase(lemma);
  let place: 'before' | 'agreeing' | 'complement' = 'before';
  return parts
    .map((word, index) => {
      if (index % 2 === 1 || place === 'complement') return word;
      if (place === 'before' && index < parts.length - 1 && PREFIX.test(word)) return word;
      place = place === 'before' || ADJECTIVE[gender].test(word) ? 'agreeing' : 'complement';
      return place === 'agreeing' ? (pluralOf(word) ?? guessPlural(word, gender)) : word;
    })
    .join('');
}
