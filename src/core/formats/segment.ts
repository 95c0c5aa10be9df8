import type { GenderChoice } from '../gender';
import type { RichText } from '../text/rich-text';
import type { Replacement, Span } from '../text/span';

/** A well-formed gender tag. Its span covers the tagged words in the segment's text. */
export interface GenderTag extends Span {
  choice: GenderChoice;
  /** File offsets of `<tgF>` and `</tgF>`. */
  open: Span;
  close: Span;
}

/** A tag that is unclosed, unopened, mismatched, nested, empty or misspelt. */
export interface BrokenTag {
  /** File offsets. */
  range: Span;
  message: string;
  /** The likeliest comes first; the last one removes the tag. */
  repairs: TagRepair[];
}

export interface TagRepair {
  title: string;
  edits: Replacement[];
}

/** The file offsets at which a tag's halves go, so that the markup around them still works. */
export interface TagSite extends Span {
  /** Other changes that the markup needs. */
  alongWith: Replacement[];
}

/** One block of prose: a paragraph, heading, list item or table cell. No tag is in its text. */
export interface Segment extends RichText {
  /** Unique in the document, and the same after edits elsewhere or changes of tags. */
  id: string;
  block: 'paragraph' | 'heading' | 'list-item' | 'quote' | 'cell' | 'attribute';
  /** File offsets of the whole segment. */
  range: Span;
  /** Ascending, trimmed; only white space and `break` atoms lie between them. */
  sentences: Span[];
  tags: GenderTag[];
  /** The file offsets of a span of the text, without the markup and tags at its edges. */
  toFileSpan(span: Span): Span;
  /** How much of the text comes before a file offset. */
  toTextOffset(fileOffset: number): number;
  toTagSite(span: Span): TagSite;
}

export interface SourceDocument {
  /** The decoded file, line ends as saved. All file offsets count in it. */
  content: string;
  segments: Segment[];
  brokenTags: BrokenTag[];
  /**
   * The file with each segment's target spliced in and every tag gone. A segment with no target,
   * or with one equal to its source, keeps its characters.
   */
  write(targets: ReadonlyMap<string, RichText>): string;
}

export interface Format {
  /** The value of `--format`. */
  name: string;
  /** With the dot, lower case. */
  extensions: readonly string[];
  /** Throws `InputError` for a file that it cannot read. */
  parse(content: string): SourceDocument;
}
