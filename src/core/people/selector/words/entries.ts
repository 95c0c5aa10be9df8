import { LRUCache } from 'lru-cache';
import type { EnglishLexicon, FirstName, Title } from '../../english/lexicon';
import type { PersonNoun } from '../../english/nouns';
import type { Pronoun } from '../../english/pronouns';
import { keyOf, withoutAccents } from '../../english/spelling';
import { stemsOfParticiple, stemsOfSForm } from '../../english/vocabulary';

/** All that the lexicon knows of one spelling, whatever its place in a sentence. */
export interface Entry {
  key: string;
  /** The key, and what it could be a regular plural, past tense or participle of. */
  stems: string[];
  noun?: PersonNoun;
  title?: Title;
  pronoun?: Pronoun;
  firstName?: FirstName;
  isSurname: boolean;
  isThingName: boolean;
  /** Whether a dictionary has it in lower case. */
  isOrdinary: boolean;
  /** Whether it can be a verb's base form ("coach") or its form after he or she ("coaches"). */
  verbForm?: 'base' | 'third-person';
}

const SURNAME_SHAPE = /^(?:mc|o')\p{L}{3}|\p{L}{2}(?:escu|eanu|ovich|enko|owski|sson)$/u;
const REMEMBERED_LETTERS = 100_000;

export function createEntryReader(lexicon: EnglishLexicon): (spelling: string) => Entry {
  const cache = new LRUCache<string, Entry>({
    maxSize: REMEMBERED_LETTERS,
    sizeCalculation: (_, spelling) => spelling.length,
    memoMethod: (spelling) => readEntry(keyOf(spelling), lexicon),
  });
  return (spelling) => cache.memo(spelling);
}

function readEntry(key: string, lexicon: EnglishLexicon): Entry {
  const { isOrdinary, isSurname, isThingName, isVerb } = lexicon.vocabulary();
  const name = withoutAccents(key);
  const parts = name.split(' ');
  const isThirdPerson = stemsOfSForm(key).some(isVerb);
  return {
    key,
    stems: [key, ...stemsOfSForm(key), ...stemsOfParticiple(key)],
    noun: lexicon.noun(key),
    title: lexicon.title(key),
    pronoun: lexicon.pronoun(key),
    // "Ana" speaks for "Ana-Maria", and "Jones" for "Smith-Jones".
    firstName: lexicon.firstName(parts[0] ?? name),
    isSurname: isSurname(parts.at(-1) ?? name) || SURNAME_SHAPE.test(name),
    isThingName: isThingName(name),
    isOrdinary: key.split(' ').every(isOrdinary),
    verbForm: isVerb(key) ? 'base' : isThirdPerson ? 'third-person' : undefined,
  };
}
