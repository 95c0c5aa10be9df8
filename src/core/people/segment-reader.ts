import { LRUCache } from 'lru-cache';
import type { Segment } from '../formats/segment';
import { loadedOnce, type ReadResource } from '../resources';
import { sameItems } from './collections';
import { loadEnglishLexicon, type EnglishLexicon } from './english/lexicon';
import type { Selection, Token } from './mention';
import { Selections } from './selections';
import { createSelector } from './selector';
import { parseSelection } from './syntax/parse';
import type { Syntax } from './syntax/phrase';

const LISTS_OF_ROLES = 4;
/** One for the mentions as selected, and one for those that scores and decisions leave. */
const PARSES_OF_A_SEGMENT = 2;

/** The work that depends on one segment alone. Results are shared and must not be changed. */
class SegmentReader {
  private readonly selections: Selections;
  /** Keyed by the tokens, so that a parse leaves the cache with its selection. */
  private readonly parses = new WeakMap<Token[], { selection: Selection; syntax: Syntax }[]>();

  constructor(readonly lexicon: EnglishLexicon) {
    this.selections = new Selections(createSelector(lexicon));
  }

  select(segment: Segment): Selection {
    return this.selections.of(segment);
  }

  carryOver(earlier: readonly Segment[], later: readonly Segment[]): void {
    this.selections.carryOver(earlier, later);
  }

  /** The caller may have added or dropped mentions since `select`. */
  parse(selection: Selection): Syntax {
    const { tokens, mentions, doubtful } = selection;
    const known = this.parses.get(tokens) ?? [];
    const same = known.find(
      ({ selection: other }) =>
        sameItems(other.mentions, mentions) && sameItems(other.doubtful, doubtful),
    );
    if (same) return same.syntax;
    const syntax = parseSelection(selection, this.lexicon);
    this.parses.set(tokens, [{ selection, syntax }, ...known].slice(0, PARSES_OF_A_SEGMENT));
    return syntax;
  }
}

const loadReaders = loadedOnce(
  (read) =>
    new LRUCache<string, SegmentReader, readonly string[]>({
      max: LISTS_OF_ROLES,
      memoMethod: (_key, _stale, { context }) =>
        new SegmentReader(loadEnglishLexicon(read, context)),
    }),
);

/** One reader serves everybody who has the same roles. */
export function segmentReaderFor(read: ReadResource, roles: readonly string[] = []): SegmentReader {
  return loadReaders(read).memo(roles.join('\n'), { context: roles });
}
