import { LRUCache } from 'lru-cache';
import { loadedOnce } from '../../../resources';
import { withEnding } from '../endings';
import { keyOf } from '../spelling';
import { loadRoles, type Roles } from './roles';
import { readClasses } from './table';
import { loadVerbs, type Verb } from './verbs';

const CLASSES = [
  ...(['state', 'quality', 'fixed-state', 'fixed-quality'] as const),
  ...(['adverb', 'place', 'thing', 'undeclined', 'noun'] as const),
];
export type WordClass = (typeof CLASSES)[number];

/** All that the word lists say of one key. */
export interface Entry {
  kind?: WordClass;
  verbs: readonly Verb[];
}

export interface Lexicon extends Roles {
  entryOf(key: string): Entry;
}

const ORDINAL = /^(?:\d+|पांच|सात|आठ|नौ|दस|\S+ह)व[ाेी]ं$/u;

export const loadLexicon = loadedOnce((read): Lexicon => {
  const classes = readClasses(read, 'words', CLASSES);
  for (const [key, kind] of [...classes]) {
    if (kind !== 'state' && kind !== 'quality') continue;
    const forms = [withEnding(key, 'े'), withEnding(key, 'ी')].map(keyOf);
    for (const form of forms) if (!classes.has(form)) classes.set(form, kind);
  }
  const readVerb = loadVerbs(read);
  const entries = new LRUCache<string, Entry>({
    max: 20_000,
    memoMethod: (key) => {
      const kind = classes.get(key) ?? (ORDINAL.test(key) ? 'quality' : undefined);
      return { kind, verbs: kind === 'noun' ? [] : readVerb(key) };
    },
  });
  return {
    ...loadRoles(read, (key) => classes.get(key) === 'undeclined'),
    entryOf: (key) => entries.memo(key),
  };
});
