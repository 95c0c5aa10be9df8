import type { Span } from '../../text/span';
import type { Draft } from '../draft';
import type { WriteOptions } from '../segment';

/** What reading a part of a Markdown file collects. */
export interface Page {
  /** Without its tags. */
  text: string;
  drafts: Draft[];
  headings: { draft: Draft; title: string }[];
  /** What follows the `#` in each link into the file. */
  fragments: Span[];
}

/** A place in a page. */
export interface Scope {
  page: Page;
  /** How many block quotes are around it: each may put a `>` at the start of a line. */
  quotes: number;
  inTable: boolean;
}

export interface MarkdownOptions extends WriteOptions {
  /** The labels that the whole file defines, normalised. */
  labels?: ReadonlySet<string>;
}
