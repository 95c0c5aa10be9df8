/** Where a sentence stood and what it said when a person translated it. */
export interface Basis {
  /** The segment's id, and its key if the file names it. */
  segment: string;
  key?: string;
  /** Counts the sentences of the segment, from 0. */
  sentence: number;
  /** In the notation of notation.ts. */
  source: string;
  /** Hashes of the sentences around it. */
  before: string;
  after: string;
  /** The gender of each mention, by its words. */
  people?: Record<string, string>;
  voices?: Record<string, string>;
}

/** One state of an edit. */
export interface Revision {
  id: string;
  /** An ISO time. It grows with each change, and tells the states of one edit apart. */
  saved: string;
}

export interface EditContent extends Basis {
  /** In the notation of notation.ts. */
  target: string;
  confirmed?: boolean;
  /** How like this sentence another one was, up to 1. The edit moves to none that is less so. */
  lookalike?: number;
}

/** A person's translation of one sentence. */
export type Edit = Revision & EditContent;

/** Writes an edit, or without content removes it. Applying it twice does no harm. */
export interface EditChange extends Revision {
  content?: EditContent;
  /** What the user had seen and chose to be rid of. */
  replaces: Revision[];
}

/** A state that its author had not seen, such as another window's, is never replaced. */
export function applyChanges(edits: readonly Edit[], changes: Iterable<EditChange>): Edit[] {
  const byId = new Map(edits.map((edit) => [edit.id, edit]));
  for (const { id, saved, content, replaces } of changes) {
    for (const seen of [...replaces, { id, saved }]) {
      const stored = byId.get(seen.id);
      if (stored && stored.saved <= seen.saved) byId.delete(seen.id);
    }
    if (content && !byId.has(id)) byId.set(id, { id, saved, ...content });
  }
  return [...byId.values()];
}

/** Notes a change among those that wait to be saved, in place of earlier ones to its edit. */
export function queueChange<Change extends EditChange>(
  waiting: Map<string, Change>,
  change: Change,
): void {
  const earlier = waiting.get(change.id);
  if (earlier && earlier.saved > change.saved) return;
  const replaced = [...(earlier?.replaces ?? []), ...change.replaces];
  const replaces = [...new Map(replaced.map((each) => [each.id, each])).values()];
  waiting.set(change.id, { ...change, replaces });
}
