import { isCode, piecesOf, toRichText, type Piece } from '../../../src/core/edits/codes';
import type { Segment } from '../../../src/core/formats/segment';
import type { RichText } from '../../../src/core/text/rich-text';
import type { Case } from '../target';

export const [OPEN, CLOSE] = ['Șqa', 'Țqz'];

export const movesMarkup = ({ variant }: Case) => Math.floor(variant / 18) % 2 === 1;

const placeOf = ({ variant }: Case) => Math.floor(variant / 6) % 3;

export function typedOf(trial: Case): string {
  const { typed } = trial;
  return (
    [`${typed} ${CLOSE}`, `${OPEN} ${typed} ${CLOSE}`, `${OPEN} ${typed}`][placeOf(trial)] ?? ''
  );
}

/** Other words in the same markup, with the typed text at the start, among them or at the end. */
export function hostileTarget(segment: Segment, trial: Case): RichText {
  // Nothing moves into another sentence.
  const canMove =
    segment.sentences.length === 1 && segment.atoms.every(({ role }) => role !== 'break');
  const own = piecesOf(segment);
  const pieces = (canMove && movesMarkup(trial) ? backwards(own) : own).map((piece): Piece => {
    return isCode(piece) ? piece : piece.replace(/\p{L}+/gu, (word) => `${word}ă`);
  });
  const typed = typedOf(trial);
  const place = placeOf(trial);
  if (place === 0) return toRichText([`${typed.trimStart()} `, ...pieces]);
  if (place === 2) return toRichText([...pieces, ` ${typed.trimEnd()}`]);
  const at = pieces.findLastIndex((piece) => !isCode(piece) && piece.includes('ă'));
  const words = pieces[at];
  if (typeof words === 'string') pieces[at] = words.replace('ă', () => `ă ${typed} ă`);
  return toRichText(pieces);
}

/** The words, atoms and outermost pairs in the opposite order. */
function backwards(pieces: readonly Piece[]): Piece[] {
  const units: Piece[][] = [];
  let depth = 0;
  for (const piece of pieces) {
    if (depth > 0) units.at(-1)?.push(piece);
    else for (const unit of isCode(piece) ? [piece] : piece.split(/( )/)) units.push([unit]);
    if (isCode(piece) && piece.kind !== 'atom') depth += piece.kind === 'open' ? 1 : -1;
  }
  return units.reverse().flat();
}
