import { isCode, piecesOf, toRichText, type Piece } from '../../../src/core/edits/codes';
import type { Segment } from '../../../src/core/formats/segment';
import { plainRichText, type RichText } from '../../../src/core/text/rich-text';
import type { Case } from '../target';

export const [OPEN, CLOSE] = ['Șqa', 'Țqz'];

export const movesMarkup = ({ variant }: Case) => Math.floor(variant / 18) % 2 === 1;

/** As when "Twelve" becomes "12", and "None" a dash. */
export const isWordless = ({ variant, typed }: Case) => variant >= 648 && typed.trim() !== '';
const touchesAtoms = ({ variant }: Case) => Math.floor(variant / 36) % 2 === 1;
const placeOf = ({ variant }: Case) => Math.floor(variant / 6) % 3;

export function typedOf(trial: Case): string {
  const { typed } = trial;
  return (
    [`${typed} ${CLOSE}`, `${OPEN} ${typed} ${CLOSE}`, `${OPEN} ${typed}`][placeOf(trial)] ?? ''
  );
}

/** Other words in the same markup, with the typed text at the start, among them or at the end. */
export function hostileTarget(segment: Segment, trial: Case): RichText {
  if (isWordless(trial) && segment.atoms.length + segment.wrappers.length === 0) {
    return plainRichText(trial.typed.trim());
  }
  // Nothing moves into another sentence.
  const canMove =
    segment.sentences.length === 1 && segment.atoms.every(({ role }) => role !== 'break');
  const own = piecesOf(segment);
  const pieces = (canMove && movesMarkup(trial) ? backwards(own) : own).map((piece): Piece => {
    return isCode(piece) ? piece : piece.replace(/\p{L}+/gu, (word) => `${word}ă`);
  });
  const typed = typedOf(trial);
  const place = placeOf(trial);
  // No translation reaches before a line end that precedes all the words.
  const firstWords = pieces.findIndex((piece) => !isCode(piece) && piece.trim());
  const start = pieces.slice(0, firstWords).findLastIndex(isBreak) + 1;
  if (place === 0) return toRichText(pieces.toSpliced(start, 0, `${typed.trimStart()} `));
  if (place === 2) return toRichText([...pieces, ` ${typed.trimEnd()}`]);
  // A translation puts endings and punctuation right against an atom.
  const atom = pieces.findIndex(
    (piece, at) => at >= start && isCode(piece) && piece.kind === 'atom',
  );
  if (atom >= 0 && touchesAtoms(trial)) return toRichText(pieces.toSpliced(atom + 1, 0, typed));
  const at = pieces.findLastIndex((piece) => !isCode(piece) && piece.includes('ă'));
  const words = pieces[at];
  if (typeof words === 'string') pieces[at] = words.replace('ă', () => `ă ${typed} ă`);
  return toRichText(pieces);
}

const isBreak = (piece: Piece) =>
  isCode(piece) && piece.kind === 'atom' && piece.atom.role === 'break';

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
