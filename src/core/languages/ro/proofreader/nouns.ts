import { withoutAccents, wordsOf } from '../../../translation/words';
import type { RoleWord } from '../../target-language';
import { LINKS } from '../grammar/clauses/word-classes';
import { LONGEST_NOUN } from '../grammar/phrases/heads';
import { keyAt, keysOf, type Sentence, type Stretch } from '../grammar/sentence';
import { FUNCTION_WORDS, PREPOSITIONS } from '../grammar/words';
import { paradigmOf } from '../inflection/adjectives';
import type { NounPair } from '../inflection/noun';
import type { Romanian } from '../lexicon';
import { TRUSTED_ENDING } from '../lexicon/guess';
import type { NounReading } from '../lexicon/readings';

/** Words of the target that could be a noun for a person. */
export interface Candidate extends Stretch {
  readings: readonly NounReading[];
  /** The lexicon lacks it, and its ending was read. */
  isGuessed: boolean;
  /** An article or a preposition shows that it is no adjective or verb here. */
  isNominal: boolean;
}

/** Spellings in use beside the lexicon's: "geoloagă", "țărănci", and the vocative "vecino". */
const VARIANTS: [RegExp, string][] = [
  [/loag/, 'log'],
  [/ănci(?=(?:le|lor)?$)/, 'ance'],
  [/(?<=....)o$/, 'ă'],
];
const OPENS_NOUN =
  /^(?:un|o|un(?:ui|ei|or)|ace\p{L}+|alt\p{L}*|nici(?:un|o)|fiecare|doi|două|trei|amb\p{L}+|mul[tț][ie]|no(?:ul|ua|ului|ii)|stima\p{L}+|drag[ăi])$/u;

/** Reading by the ending is slow, and needed only where `guess` is given. */
export function candidatesIn(sentence: Sentence, guess?: Romanian['guessReadings']): Candidate[] {
  const found: Candidate[] = [];
  for (let first = 0; first < sentence.tokens.length; first++) {
    const key = keyAt(sentence, first);
    const before = keyAt(sentence, first - 1);
    const isVerb = /(?:^|-)(?:a[mu]?|ați)$/.test(before) && /[ts]$/.test(key) && before !== 'am';
    if (!sentence.tokens[first]?.isWord || FUNCTION_WORDS.has(key) || isVerb) continue;
    const listed = listedAt(sentence, first);
    const isPlaced =
      /(?:ul|lui|a|ei|ii|le|lor)$/.test(key) ||
      OPENS_NOUN.test(before) ||
      PREPOSITIONS.has(before) ||
      LINKS.has(before);
    const guessed = !listed && isPlaced && key.length > 4 ? guess?.(key) : undefined;
    const readings =
      listed?.readings ?? guessed?.filter(({ confidence }) => confidence >= TRUSTED_ENDING) ?? [];
    if (readings.length === 0) continue;
    const isNominal =
      readings.some(({ features }) => features.definite && features.case !== 'vocative') ||
      OPENS_NOUN.test(before) ||
      PREPOSITIONS.has(before) ||
      !paradigmOf(key, sentence.dictionary);
    const last = listed?.last ?? first;
    found.push({ first, last, readings, isGuessed: !listed, isNominal });
    first = last;
  }
  return found;
}

function listedAt(sentence: Sentence, first: number) {
  for (
    let last = Math.min(first + LONGEST_NOUN, sentence.tokens.length) - 1;
    last >= first;
    last--
  ) {
    const words = keysOf(sentence, first, last);
    const forms =
      last > first ? [words] : [words, ...VARIANTS.map((each) => words.replace(...each))];
    const readings = forms.map(sentence.readingsOf).find((each) => each.length > 0);
    if (readings) return { last, readings };
  }
  return undefined;
}

/** The nouns that the lexicon gives for an English role, or else for its last word. */
export function sensesOf(
  { lemma, number }: Pick<RoleWord, 'lemma' | 'number'>,
  language: Romanian,
) {
  const singular = number === 'plural' ? lemma.replace(/s$/i, '') : lemma;
  const lemmas = [
    lemma,
    singular,
    ...wordsOf(singular)
      .slice(1)
      .map(({ text }) => text),
  ];
  return lemmas.flatMap((each): readonly NounPair[] => language.roleOf(each)?.senses ?? []);
}

/** 2 for one of the senses, 1 for a noun with the same head: "agent" for "agent imobiliar". */
export function likeness(pair: NounPair, senses: readonly NounPair[]): number {
  const headOf = ({ masculine }: NounPair) => masculine.lemma.split(' ')[0];
  if (senses.some(({ masculine }) => masculine.lemma === pair.masculine.lemma)) return 2;
  return senses.some((sense) => headOf(sense) === headOf(pair)) ? 1 : 0;
}

/** Whether two words start alike once their spelling is levelled: "photographer", "fotograful". */
export function areCognates(english: string, romanian: string): boolean {
  const stem = level(english).slice(0, Math.max(4, Math.min(6, english.length - 2)));
  return stem.length >= 4 && level(romanian).startsWith(stem);
}

/** The same by consonants alone: "career", "carierei". */
export function mayBeCognates(english: string, romanian: string): boolean {
  const [a = '', b = ''] = [english, romanian].map((word) =>
    level(word).replace(/(?<=.)[aeiou]/g, ''),
  );
  return a.length >= 3 && b.startsWith(a.slice(0, 4));
}

function level(word: string): string {
  return withoutAccents(word.toLowerCase())
    .replace(/ph/g, 'f')
    .replace(/(?<=[ct])h/g, '')
    .replace(/qu|k/g, 'c')
    .replace(/y/g, 'i')
    .replace(/z/g, 's')
    .replace(/(.)\1/g, '$1');
}
