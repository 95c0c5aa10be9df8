import type { Span } from '../../text/span';
import type { Draft } from '../draft';

/** What reading a Markdown file collects. */
export interface Page {
  /** The file without its tags. */
  text: string;
  drafts: Draft[];
  headings: { draft: Draft; title: string }[];
  /** What follows the `#` in each link into this page. */
  fragments: Span[];
  /** The labels that the page defines, in lower case. */
  labels: Set<string>;
}

/** A place in a page. */
export interface Scope {
  page: Page;
  /** How many block quotes are around it: each may put a `>` at the start of a line. */
  quotes: number;
  inTable: boolean;
}
