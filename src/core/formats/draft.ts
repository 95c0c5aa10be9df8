import type { Atom, RichText, Wrapper } from '../text/rich-text';
import type { Replacement, Span } from '../text/span';
import type { ExistingTarget, Segment, SegmentContext, WriteOptions } from './segment';

// A format reads the file with its tags taken out, so a tag can never change the structure.
// Every offset here counts in that untagged text.

/** Prose. Where `text` is not as long as the span, it decodes it: an entity, a wrapped line. */
export interface TextPiece extends Span {
  kind: 'text';
  text: string;
}

export interface AtomPiece extends Span, Pick<Atom, 'count' | 'gender'> {
  kind: 'atom';
  role: Atom['role'];
  display: string;
  /** What to write for it, where that is not its own characters. */
  source?: string;
  /** Ends it in a target, where the source leaves it open because nothing follows. */
  closer?: string;
}

export interface OpenPiece extends Span {
  kind: 'open';
  /** Pairs it with the `close` of the same name. */
  name: string;
  /** With `code`, the pair and all between become one atom. */
  style: Wrapper['style'] | 'code';
}

export interface ClosePiece extends Span {
  kind: 'close';
  name: string;
  /** Markup that still works once the words inside have changed, if this does not. */
  portable?: string;
}

export type Piece = TextPiece | AtomPiece | OpenPiece | ClosePiece;

/** A run of pieces that reads as one rich text. */
export interface Passage {
  /** Ascending. An `attribute` draft may lie inside one markup piece of another draft. */
  pieces: Piece[];
  /**
   * The `source` of an atom and the halves of a wrapper, where the file's own characters would
   * not do in a target. An atom that was found in running text comes as a `text` piece.
   */
  markupOf?(piece: Piece): string;
}

/** What a format knows of one block of prose. */
export interface Reading extends Passage, Omit<SegmentContext, 'target'> {
  block: Segment['block'];
  /** The file's own lasting name for it. Without one, the id comes from the words. */
  id?: string;
  /** The translation that the file holds. A blank one counts as none. */
  target?: Passage & Pick<ExistingTarget, 'state' | 'escape'>;
}

/** A block whose translation takes its place. */
export interface Draft extends Reading {
  /** What the markup right after these words must become once they have changed. */
  portableClose?: Replacement;
  /** The characters that replace those from the first piece to the last. */
  render(target: RichText, options: WriteOptions): string;
}

export function textPiece(content: string, start: number, end: number): TextPiece {
  return { kind: 'text', start, end, text: content.slice(start, end) };
}

export function hasWords(pieces: readonly Piece[]): boolean {
  return pieces.some((piece) => piece.kind === 'text' && /\p{L}/u.test(piece.text));
}
