import { findPhrase } from '../../../glossary/find-phrase';
import type { Term, Terminology } from '../../../glossary/term';
import type { Romanian } from '../lexicon';
import type { GuessedReading } from '../lexicon/guess';
import { formKey } from '../lexicon/readings';
import { normaliseRomanian } from '../spelling';
import { declineTerm } from './declension';
import { standInsOf } from './stand-ins';
import { isFormOf } from './word-forms';

const INFINITIVE = /^a (?:se |și |-și )?/i;
/** They come and go inside a phrase as it inflects: "contul său de utilizator". */
const PARTING =
  /^(?:al|a|ai|ale|ul|ului|uri|urile|urilor|me[aui]|mele|t[aă][ui]?|tale|s[aă][ui]?|sale|[nv]o[as]\p{L}+|lui|ei|lor|dvs|dumneavoastră)$/iu;
/** The words of each group differ only in gender. */
const TWINS = [
  /^(?:un|o|unui|unei|niciun|nicio|unul|una)$/,
  /^(?:al|a|ai|ale)$/,
  /^(?:cel|cea|cei|cele|celui|celei)$/,
  /^(?:ac[e]?[ae]?(?:st|șt|l|e|i)\p{L}*)$/u,
  /^(?:me[aui]|mele)$/,
  /^(?:t[aă][ui]?|tale)$/,
  /^(?:s[aă][ui]?|sale)$/,
  /^(?:doi|două)$/,
  /^(?:toți|toate|tot|toată)$/,
  /^(?:nou|nouă|noi|noul|noua|noii|noile)$/,
  /^(?:o|îl|îi|le|el|ea|ei|ele)$/,
];
const SURE_SUFFIX = 0.8;

export function createRomanianTerminology(language: Romanian): Terminology {
  return {
    find: (term, text) =>
      findPhrase(term.replace(INFINITIVE, ''), text, isFormOf, (word) => PARTING.test(word)),
    formsOf: (term) => formsOf(term, language),
    isVerb: (term) => INFINITIVE.test(term),
    standInsFor(term, number) {
      const cited = normaliseRomanian(term).replace(/^\p{Lu}(?=\p{Ll})/u, (c) => c.toLowerCase());
      const noun = declineTerm(cited, number, language.dictionary);
      return noun ? standInsOf(noun, number) : [];
    },
    agreeAlike: (a, b) => TWINS.some((group) => group.test(a) && group.test(b)) || isFormOf(a, b),
  };
}

/**
 * Two translations name a person if one is the other's feminine. A single one does if the English
 * is a known role and the Romanian has a sure feminine.
 */
function formsOf({ source, targets, note }: Term, language: Romanian) {
  const [first = '', ...others] = [...targets, ...(note ? [note] : [])].map(formKey);
  const [head = '', ...rest] = first.split(' ');
  const pairsOf = (words: string) =>
    language
      .guessReadings(words)
      .filter(({ noun, pair }) => noun.lemma === words && pair.status !== 'fixed');
  const isRole = language.roleOf(source) !== undefined;
  if (!isRole && others.length === 0) return undefined;
  for (const { pair, gender } of pairsOf(head)) {
    const opposite = pair[gender === 'feminine' ? 'masculine' : 'feminine'].lemma;
    const twin = others.find((other) => other.split(' ')[0] === opposite);
    if (!twin) continue;
    return gender === 'feminine'
      ? { masculine: twin, feminine: first }
      : { masculine: first, feminine: twin };
  }
  if (!isRole) return undefined;
  const whole = pairsOf(first).find(isSure)?.pair;
  if (whole) return { masculine: whole.masculine.lemma, feminine: whole.feminine.lemma };
  const own = /^(?:de|în|la|pentru)$/.test(rest[0] ?? '') ? pairsOf(head).find(isSure) : undefined;
  if (!own) return undefined;
  const phrase = (lemma: string) => [lemma, ...rest].join(' ');
  return { masculine: phrase(own.pair.masculine.lemma), feminine: phrase(own.pair.feminine.lemma) };
}

/** A feminine that only looks like a person's is most often a thing: "imprimantă". */
function isSure({ confidence, gender }: GuessedReading): boolean {
  return confidence >= (gender === 'feminine' ? 1 : SURE_SUFFIX);
}
