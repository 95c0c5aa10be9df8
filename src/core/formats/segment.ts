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

/** The translation that a bilingual file already holds for a segment. */
export interface ExistingTarget extends RichText {
  /** `draft` waits for review: a fuzzy entry, earlier machine output. */
  state: 'draft' | 'translated';
  /** The file offsets of a span of the text. */
  toFileSpan(span: Span): Span;
  /** Plain words as the file must spell them, for a correction in place. */
  escape(text: string): string;
}

/** What a file says about a segment beside its words. */
export interface SegmentContext {
  /** The file's own name for it: a unit's id, a catalogue's key, a cue's number. */
  key?: string;
  /** Never empty. It is kept, and the segment is not machine-translated. */
  target?: ExistingTarget;
  /** The client has closed it: it is shown, but never translated, edited or corrected. */
  locked?: boolean;
  /** Notes, comments and descriptions for the translator. */
  notes?: string[];
  /** Who says it, as the file names them. */
  speaker?: string;
}

/** One block of prose: a paragraph, heading, table cell or message. No tag is in its text. */
export interface Segment extends RichText, SegmentContext {
  /** Unique in the document, and the same after edits elsewhere or changes of tags. */
  id: string;
  block: 'paragraph' | 'heading' | 'list-item' | 'quote' | 'cell' | 'attribute' | 'message' | 'cue';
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

export interface WriteOptions {
  /** The targets' language. Without it, a monolingual file keeps its locale and its plurals. */
  language?: string;
  /** The segments whose target a person has confirmed. The others are marked for review. */
  confirmed?: ReadonlySet<string>;
}

/** Something wrong with a target that only its format can see, such as an overlong cue. */
export interface FormatRemark {
  /** A segment's id. */
  segment: string;
  message: string;
}

export interface SourceDocument {
  /** The decoded file, line ends as saved. All file offsets count in it. */
  content: string;
  segments: Segment[];
  brokenTags: BrokenTag[];
  /**
   * The file with each segment's target spliced in and every tag gone. A segment with no target,
   * or in a monolingual file with one equal to its source, keeps its characters. A target given
   * for a segment that has one replaces it.
   */
  write(targets: ReadonlyMap<string, RichText>, options?: WriteOptions): string;
  /** What `write` would do to these targets that a translator should look at. */
  review?(targets: ReadonlyMap<string, RichText>, options?: WriteOptions): FormatRemark[];
  /** The languages that the file declares. */
  languages?: { source?: string; target?: string };
}

export interface Unpacked {
  content: string;
  /** The file again, around content that `write` gave. */
  pack(content: string): Promise<Uint8Array>;
}

export interface Format {
  /** The value of `--format`. */
  name: string;
  /** With the dot, lower case. */
  extensions: readonly string[];
  /** False where a tag would damage the file. Choices are then stored as decisions. */
  takesTags: boolean;
  /** Whether the file holds source and target side by side. */
  bilingual?: boolean;
  /** For a file that is not text: the content that `parse` reads, and the way back. */
  unpack?(bytes: Uint8Array): Promise<Unpacked>;
  /** Throws `InputError` for a file that it cannot read. */
  parse(content: string, options?: Pick<WriteOptions, 'language'>): SourceDocument;
}
