import type { Gender, GrammaticalNumber } from '../../gender';
import type { ReadResource } from '../../resources';
import type { PersonCategory } from '../mention';
import type { GenderedNoun } from './gendered-nouns';
import type { PluralsOf } from './plurals';
import { normalise } from './spelling';
import { readTable } from './table';

/**
 * How readily a word names somebody. `compound-thing` ("manager") does except after a word
 * such as "package"; `often-thing` ("driver") does unless the context shows a
 * thing; `mostly-thing` ("server") does only where the context shows a person; `adjective`
 * ("French", "criminal") does where it heads a noun phrase.
 */
type Caution = 'compound-thing' | 'often-thing' | 'mostly-thing' | 'adjective';

/** One form of a noun for a person or an animal. */
export interface PersonNoun {
  word: string;
  lemma: string;
  number: GrammaticalNumber;
  category: PersonCategory;
  /** Only where the word is evidence: "actress", but not "actor". */
  gender?: Gender;
  cautions: Caution[];
}

const FILES: Record<string, PersonCategory> = {
  family: 'family',
  occupations: 'occupation',
  roles: 'role',
  nationalities: 'nationality',
  animals: 'animal',
};

export function loadNouns(
  read: ReadResource,
  pluralsOf: PluralsOf,
  genderedNouns: readonly GenderedNoun[],
  ownRoles: readonly string[],
): PersonNoun[] {
  const entries = new Map<string, Omit<PersonNoun, 'word' | 'number'>>();
  for (const [file, category] of Object.entries(FILES)) {
    for (const [lemma = '', cautions] of readTable(read, file)) {
      entries.set(lemma, { lemma, category, cautions: (cautions?.split(' ') ?? []) as Caution[] });
    }
  }
  for (const { lemma, category, side, isEvidence } of genderedNouns) {
    const gender = isEvidence ? side : undefined;
    entries.set(lemma, { lemma, category, cautions: [], ...entries.get(lemma), gender });
  }
  for (const lemma of ownRoles.map((role) => normalise(role.trim()))) {
    if (!entries.has(lemma)) entries.set(lemma, { lemma, category: 'role', cautions: [] });
  }
  const all = [...entries.values()];
  return [
    ...all.map((entry): PersonNoun => ({ word: entry.lemma, number: 'singular', ...entry })),
    ...all.flatMap((entry) =>
      pluralsOf(entry.lemma).map((word): PersonNoun => ({ word, number: 'plural', ...entry })),
    ),
  ];
}

/** Whether the word, as a noun on its own, always names a person. */
export function isPlainPerson(noun: PersonNoun | undefined): boolean {
  if (!noun || noun.category === 'animal') return false;
  return noun.cautions.every((caution) => caution === 'compound-thing');
}
