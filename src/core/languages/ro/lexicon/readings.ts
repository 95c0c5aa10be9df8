import type { Gender } from '../../../gender';
import {
  ALL_FEATURES,
  sideOf,
  type Noun,
  type NounFeatures,
  type NounPair,
} from '../inflection/noun';
import { normaliseRomanian } from '../spelling';

/** One way to understand a Romanian form. */
export interface NounReading {
  pair: NounPair;
  noun: Noun;
  /** The side of the pair. For a noun of fixed gender it says nothing of the person. */
  gender: Gender;
  features: NounFeatures;
}

/** The same for a form in any letter case, with cedillas or with odd spaces. */
export function formKey(form: string): string {
  return normaliseRomanian(form).toLowerCase().trim().replace(/\s+/g, ' ');
}

/** Every form of a pair, direct cases first and vocatives last. */
export function readingsOfPair(pair: NounPair): NounReading[] {
  const nouns = [...new Set([pair.masculine, pair.feminine, pair.otherFeminine ?? pair.feminine])];
  return ALL_FEATURES.flatMap((features) =>
    nouns.map((noun) => ({ pair, noun, gender: sideOf(noun), features })),
  );
}

export function indexReadings(pairs: readonly NounPair[]): Map<string, NounReading[]> {
  const index = new Map<string, NounReading[]>();
  for (const reading of pairs.flatMap(readingsOfPair)) {
    const key = reading.noun.form(reading.features).toLowerCase();
    const known = index.get(key);
    if (known) known.push(reading);
    else index.set(key, [reading]);
  }
  return index;
}
