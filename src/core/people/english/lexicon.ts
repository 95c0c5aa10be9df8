import type { Gender } from '../../gender';
import { lazy } from '../../lazy';
import type { ReadResource } from '../../resources';
import { loadGenderedNouns, type GenderedNoun } from './gendered-nouns';
import { loadNouns, type PersonNoun } from './nouns';
import { loadPlurals } from './plurals';
import { PRONOUNS, type Pronoun } from './pronouns';
import { keyOf, withoutAccents } from './spelling';
import { readTable } from './table';
import { loadVocabulary, type Vocabulary } from './vocabulary';

export interface Title {
  word: string;
  gender?: Gender;
  /** The title for the other gender: "mrs" gives "mr". */
  counterpart?: string;
  /** "Captain" and "Aunt" are also nouns of their own; "Mrs" is not. */
  isNoun: boolean;
}

export interface FirstName {
  /** Lower case, without accents. */
  word: string;
  /** Absent where the name decides nothing. */
  gender?: Gender;
}

/** Every look-up takes any letter case. */
export interface EnglishLexicon {
  /** Singular or plural, one word or several. */
  noun(words: string): PersonNoun | undefined;
  genderedNoun(words: string): GenderedNoun | undefined;
  /** With or without its full stop. */
  title(word: string): Title | undefined;
  firstName(word: string): FirstName | undefined;
  pronoun(word: string): Pronoun | undefined;
  pluralOf(lemma: string): string;
  nouns: readonly PersonNoun[];
  genderedNouns: readonly GenderedNoun[];
  /** Large, so it is read on first use. */
  vocabulary(): Vocabulary;
}

const GENDER_CODES: Partial<Record<string, Gender>> = { f: 'feminine', m: 'masculine' };

/** `ownRoles` are the user's nouns for people, in the singular. */
export function loadEnglishLexicon(
  read: ReadResource,
  ownRoles: readonly string[] = [],
): EnglishLexicon {
  const pluralsOf = loadPlurals(read);
  const genderedNouns = loadGenderedNouns(read, pluralsOf);
  const nouns = loadNouns(read, pluralsOf, genderedNouns, ownRoles);
  const firstNames = readTable(read, 'first-names').map(([word = '', code = '']) => ({
    word,
    gender: GENDER_CODES[code],
  }));
  const title = lookUp(readTable(read, 'titles').map(toTitle));
  const firstName = lookUp(firstNames);
  return {
    noun: lookUp(nouns),
    genderedNoun: lookUp(genderedNouns),
    title: (word) => title(word.replace(/\.$/, '')),
    firstName: (word) => firstName(withoutAccents(word.toLowerCase())),
    pronoun: lookUp(PRONOUNS),
    pluralOf: (lemma) => pluralsOf(lemma)[0],
    nouns,
    genderedNouns,
    vocabulary: lazy(() => loadVocabulary(read)),
  };
}

function toTitle([word = '', code = '', counterpart, kind]: string[]): Title {
  return {
    word,
    gender: GENDER_CODES[code],
    counterpart: counterpart === '-' ? undefined : counterpart,
    isNoun: kind === 'office',
  };
}

/** Where entries share a spelling, the first wins. */
function lookUp<Entry extends { word: string }>(entries: readonly Entry[]) {
  const byKey = new Map(entries.toReversed().map((entry) => [keyOf(entry.word), entry]));
  return (text: string): Entry | undefined => byKey.get(keyOf(text));
}
