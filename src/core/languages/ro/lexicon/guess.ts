import { GENDERS } from '../../../gender';
import { decline } from '../inflection/decline';
import { ALL_FEATURES, type NounPair } from '../inflection/noun';
import { createNoun } from '../inflection/noun-phrase';
import { formKey, type NounReading } from './readings';
import { SUFFIXES, withStem, type Suffix } from '../inflection/suffixes';

export interface GuessedReading extends NounReading {
  /**
   * From 0 to 1: how far to trust the pair, given that the word names a person. 1 is a noun of
   * the lexicon, 0.8 or more a productive suffix, and under 0.5 no more than a possible shape.
   */
  confidence: number;
}

/** Below this, an ending is too weak a ground to coin a feminine on. */
export const TRUSTED_ENDING = 0.6;

/** Reads one word by its ending alone. The likeliest reading comes first. */
export function guessByEnding(form: string): GuessedReading[] {
  const word = formKey(form);
  if (!/^\p{L}+(-\p{L}+)*$/u.test(word)) return [];
  return SUFFIXES.flatMap((suffix) => readWithSuffix(word, suffix)).sort(
    // A word that can be read with an article seldom has that ending in its lemma.
    (a, b) => b.confidence - a.confidence || a.noun.lemma.length - b.noun.lemma.length,
  );
}

function readWithSuffix(word: string, suffix: Suffix): GuessedReading[] {
  return ALL_FEATURES.flatMap((features) =>
    GENDERS.flatMap((gender) => {
      const ending = decline(suffix[gender], gender, features);
      const stem = word.slice(0, -ending.length);
      if (!word.endsWith(ending) || stem.length < 2 || !/[aăâeiîouy]/.test(stem)) return [];
      const pair = pairOf(stem, suffix);
      return [{ pair, noun: pair[gender], gender, features, confidence: suffix.confidence }];
    }),
  );
}

function pairOf(stem: string, suffix: Suffix): NounPair {
  const masculine = withStem(stem, suffix.masculine);
  const feminine = withStem(stem, suffix.feminine);
  return {
    status: 'standard',
    masculine: createNoun(masculine.singular, masculine.plural, 'masculine'),
    feminine: createNoun(feminine.singular, feminine.plural, 'feminine'),
  };
}
