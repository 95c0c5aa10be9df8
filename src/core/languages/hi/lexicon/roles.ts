import { GENDERS, type Gender } from '../../../gender';
import { lazy } from '../../../lazy';
import type { ReadResource } from '../../../resources';
import { englishKey } from '../../english-key';
import { readLexiconTable } from '../../lexicon-table';
import { keyOf } from '../spelling';
import { decline, NUMBERS_AND_CASES, parseNoun, type Noun, type NounForm } from './nouns';

/** One way to read some words as a noun. */
export interface NounReading extends Omit<NounForm, 'gender'> {
  noun: Noun;
  /** The gender that the noun's own form shows. */
  shows?: Gender;
}

export interface Roles {
  /** The nouns for a singular English lemma, the default first. */
  nounsFor(english: string): readonly Noun[];
  /** By the keys of the words, with spaces between them. */
  readingsOf(keys: string): readonly NounReading[];
}

const TABLES = ['family', 'occupations', 'social', 'animals'];

export function loadRoles(read: ReadResource, keepsEnding: (key: string) => boolean): Roles {
  const nouns = new Map<string, Noun>();
  const byEnglish = new Map<string, Noun[]>();
  for (const table of TABLES) {
    for (const [english = '', entries = ''] of readLexiconTable(read, `hi/roles/${table}`)) {
      const senses = entries.split(', ').map((entry) => {
        const noun = nouns.get(entry) ?? parseNoun(entry, table === 'family', keepsEnding);
        nouns.set(entry, noun);
        return noun;
      });
      for (const role of english.split(', ')) byEnglish.set(englishKey(role), senses);
    }
  }
  // Marking asks only for the nouns.
  const byForm = lazy(() => indexForms([...nouns.values()]));
  return {
    nounsFor: (english) => byEnglish.get(englishKey(english)) ?? [],
    readingsOf: (keys) => byForm().get(keys) ?? [],
  };
}

function indexForms(nouns: readonly Noun[]): Map<string, NounReading[]> {
  const byForm = new Map<string, NounReading[]>();
  for (const [keys, reading] of nouns.flatMap(readingsOfNoun)) {
    byForm.set(keys, [...(byForm.get(keys) ?? []), reading]);
  }
  return byForm;
}

/** Each form of a noun, by its keys. */
export function readingsOfNoun(noun: Noun): [string, NounReading][] {
  const isPair = noun.masculine !== noun.feminine;
  return (isPair ? GENDERS : (['masculine'] as const)).flatMap((gender) =>
    NUMBERS_AND_CASES.map((form): [string, NounReading] => {
      const isTelling = isPair && (gender === 'feminine' || !noun.isFeminineOptional);
      const keys = decline(noun, { ...form, gender })
        .split(/[ -]/)
        .map(keyOf)
        .join(' ');
      return [keys, { ...form, noun, shows: isTelling ? gender : undefined }];
    }),
  );
}
