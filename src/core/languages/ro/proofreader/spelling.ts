import { sliceSpan, type Replacement } from '../../../text/span';
import { withoutAccents } from '../../../translation/words';
import type { Lexicon } from '../lexicon';
import { prefersCedillas, withCedillas } from '../spelling';
import { restoreDiacritics } from './diacritics';

/** `bare` is Romanian typed with no diacritics. */
export type Spelling = 'standard' | 'cedillas' | 'bare';

const DIACRITIC = /[ăâîșțşţ]|\p{M}/iu;
/** Standard Romanian does not run so long without a diacritic. */
const LONGEST_BARE = 400;

export function spellingOfDocument(text: string, lexicon: Lexicon): Spelling | undefined {
  if (DIACRITIC.test(text)) return prefersCedillas(text) ? 'cedillas' : 'standard';
  const isBare = text.length > LONGEST_BARE || restoreDiacritics(text, lexicon, false) !== text;
  return isBare ? 'bare' : undefined;
}

/** A sentence's own spelling, and the sentence at the same length with its diacritics. */
export function readSpelling(
  given: string,
  lexicon: Lexicon,
  usual?: Spelling,
): { text: string; spelling: Spelling } {
  const marked = (prefersCedillas(given) ?? usual === 'cedillas') ? 'cedillas' : 'standard';
  if (DIACRITIC.test(given)) return { text: given, spelling: marked };
  const isBare = usual === 'bare' || restoreDiacritics(given, lexicon, false) !== given;
  if (!isBare) return { text: given, spelling: marked };
  // One careless sentence among careful ones is no style to keep.
  const spelling = usual === undefined || usual === 'bare' ? 'bare' : usual;
  return { text: restoreDiacritics(given, lexicon, true), spelling };
}

/** Without the edits that the spelling makes idle: "profesoara" for "profesoară". */
export function inSpelling(
  text: string,
  edits: readonly Replacement[],
  spelling: Spelling,
): Replacement[] {
  const spell = { standard: String, cedillas: withCedillas, bare: withoutAccents }[spelling];
  const isShouted = !/\p{Ll}/u.test(text) && /\p{Lu}{2}/u.test(text);
  return edits
    .map((edit) => ({ ...edit, text: spell(isShouted ? edit.text.toUpperCase() : edit.text) }))
    .filter((edit) => edit.text !== sliceSpan(text, edit));
}
