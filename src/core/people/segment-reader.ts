import { LRUCache } from 'lru-cache';
import type { Segment } from '../formats/segment';
import { loadedOnce, type ReadResource } from '../resources';
import { loadEnglishLexicon, type EnglishLexicon } from './english/lexicon';
import type { Selection, Token } from './mention';
import { createSelector } from './selector';
import { parseSelection } from './syntax/parse';
import type { Syntax } from './syntax/phrase';

/** Some 150,000 words. */
const CACHED_CHARACTERS = 1_000_000;
const CHARACTERS_PER_ENTRY = 20;
const LISTS_OF_ROLES = 4;

/** The work that depends on one segment alone. Results are shared and must not be changed. */
export interface SegmentReader {
  lexicon: EnglishLexicon;
  select(segment: Segment): Selection;
  /** The caller may have added or dropped mentions since `select`. */
  parse(selection: Selection): Syntax;
}

type Selecting = Omit<SegmentReader, 'parse'>;

const loadSelecting = loadedOnce(
  (read) =>
    new LRUCache<string, Selecting, readonly string[]>({
      max: LISTS_OF_ROLES,
      memoMethod: (_key, _stale, { context }) => selectWith(loadEnglishLexicon(read, context)),
    }),
);

function selectWith(lexicon: EnglishLexicon): Selecting {
  const selector = createSelector(lexicon);
  const selections = new LRUCache<string, Selection>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_, key) => key.length + CHARACTERS_PER_ENTRY,
  });
  return {
    lexicon,
    select(segment) {
      const key = contentOf(segment);
      const cached = selections.get(key);
      if (cached) return cached;
      const selection = selector(segment);
      selections.set(key, selection);
      return selection;
    },
  };
}

/** Readers share their selections. Each keeps its own parses, since each may keep other mentions. */
export function createSegmentReader(
  read: ReadResource,
  roles: readonly string[] = [],
): SegmentReader {
  const { lexicon, select } = loadSelecting(read).memo(roles.join('\n'), { context: roles });
  // Keyed by the tokens, so that a parse leaves the cache with its selection.
  const parses = new WeakMap<Token[], { mentions: string; syntax: Syntax }>();
  return {
    lexicon,
    select,
    parse(selection) {
      const mentions = [selection.mentions, selection.doubtful].map(spansOf).join('|');
      const cached = parses.get(selection.tokens);
      if (cached?.mentions === mentions) return cached.syntax;
      const syntax = parseSelection(selection, lexicon);
      parses.set(selection.tokens, { mentions, syntax });
      return syntax;
    },
  };
}

function contentOf({ text, block, sentences, tags, atoms, wrappers }: Segment): string {
  const roles = atoms.map(({ role }) => role).join();
  return [block, spansOf(sentences), spansOf(tags), spansOf(wrappers), roles, text].join('|');
}

function spansOf(spans: readonly { start: number; end: number }[]): string {
  return spans.map(({ start, end }) => `${start}-${end}`).join();
}
