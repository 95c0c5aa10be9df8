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

const IS_KEY = /^[!-@a-zăâîșț]+(?: [!-@a-zăâîșț]+)*$/;

/** The same for a form in any letter case, with cedillas or with odd spaces. */
export function formKey(form: string): string {
  if (IS_KEY.test(form)) return form;
  return normaliseRomanian(form).toLowerCase().trim().replace(/\s+/g, ' ');
}

type Readings = Map<string, NounReading[]>;

const PLURAL: NounFeatures = { number: 'plural', definite: false, case: 'direct' };
const ADDRESSED: NounFeatures = { number: 'singular', definite: true, case: 'vocative' };

const openingOf = (form: string) => form.slice(0, 4).toLowerCase();

/**
 * Looks up a `formKey`. Declining every noun at once would stall the editor, so those that start
 * alike are declined when a word first asks for them.
 */
export function indexReadings(pairs: readonly NounPair[]): (key: string) => readonly NounReading[] {
  const shelves = new Map<string, { pairs: NounPair[]; readings?: Readings }>();
  for (const pair of pairs) {
    const forms = nounsOf(pair).flatMap(principalParts);
    for (const opening of new Set(forms.map(openingOf))) {
      const shelf = shelves.get(opening) ?? { pairs: [] };
      shelf.pairs.push(pair);
      shelves.set(opening, shelf);
    }
  }
  return (key) => {
    const opening = openingOf(key);
    const shelf = shelves.get(opening);
    return (shelf && (shelf.readings ??= readingsByForm(shelf.pairs, opening)).get(key)) ?? [];
  };
}

/** For each form, direct cases come first and vocatives last. */
function readingsByForm(pairs: readonly NounPair[], opening: string): Readings {
  const readings: Readings = new Map();
  for (const pair of pairs) {
    const nouns = nounsOf(pair);
    for (const features of ALL_FEATURES) {
      for (const noun of nouns) {
        const form = noun.form(features).toLowerCase();
        if (!form.startsWith(opening)) continue;
        const reading = { pair, noun, gender: sideOf(noun), features };
        readings.set(form, (readings.get(form) ?? []).concat(reading));
      }
    }
  }
  return readings;
}

/**
 * Each form of a noun starts like one of these: "femeie medic", "doamnă medic". In a short word the
 * ending can reach the opening, so all count: "om", "omul", "oameni".
 */
function principalParts(noun: Noun): string[] {
  if (!/^\p{L}{6}/u.test(noun.lemma)) return ALL_FEATURES.map((features) => noun.form(features));
  return [noun.lemma, noun.form(noun.withoutTitle ? ADDRESSED : PLURAL)];
}

function nounsOf({ masculine, feminine, otherFeminine = feminine }: NounPair): Noun[] {
  return [...new Set([masculine, feminine, otherFeminine])];
}
