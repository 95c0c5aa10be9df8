import { findTagTokens } from '../formats/tags/tokens';
import { untag } from '../formats/tags/untag';
import { ATOM, type Atom, type RichText } from '../text/rich-text';

/** An inline code of a memory: a placeholder, or one half of a pair. */
export interface StoredCode extends Atom {
  /** The same for a code of the source and its counterpart in the target. */
  link: string;
  /** It was found in running text, so it may be ordinary words after all. */
  isText?: boolean;
}

/** One side of a memory's unit. Tools disagree on what is a pair, so every code is an atom. */
export interface CodedText extends RichText {
  atoms: StoredCode[];
}

/** What the sentences that match share: their words, without codes. */
export function keyOf(text: string): string {
  return text
    .replaceAll(ATOM, '')
    .normalize('NFC')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();
}

/** How much a piece of text moves a code along. Tools put spaces on either side of one. */
export function lengthOf(text: string): number {
  return keyOf(text).replaceAll(' ', '').length;
}

export function withoutGenderTags(text: string): string {
  return untag(text, findTagTokens(text)).text;
}
