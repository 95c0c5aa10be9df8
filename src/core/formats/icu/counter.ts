import { countedNoun } from '../../text/counted-noun';
import type { AtomPiece, Piece } from '../draft';
import { joinPieces } from '../piece-text';

const COUNT_NAME =
  /(?:^|[^a-z])(?:n|num|number|count|cnt|total|qty|quantity|amount)(?![a-z])|[a-z](?:Count|Total)(?![a-z])/;
const WHOLE_NUMBER =
  /^%(?:\d+\$|\([^)]*\))?[-+#0']*\d*(?:ll?|hh?|[zjt])?[diu]$|^%L?n$|, *number *[,}]/;

/** Whether a placeholder's type or name says that it holds a number. */
export function isNumeric(display: string): boolean {
  return WHOLE_NUMBER.test(display) || COUNT_NAME.test(display);
}

/**
 * The placeholder that shows a plural's number, where the format does not name it. It is likelier
 * for being numeric, and for standing before a noun that the singular has in another form.
 */
export function findCounter(plural: readonly Piece[], singular = ''): AtomPiece | undefined {
  const { text } = joinPieces(plural);
  const inSingular = new Set(singular.toLowerCase().match(/[\p{L}-]+/gu));
  let offset = 0;
  let best: { piece?: AtomPiece; score: number } = { score: 0 };
  for (const piece of plural) {
    offset += piece.kind === 'text' ? piece.text.length : 1;
    if (piece.kind !== 'atom' || piece.role !== 'word') continue;
    const noun = countedNoun(text.slice(offset, offset + 200).replace(/^\uFFFC+/, ''));
    const score = (isNumeric(piece.display) ? 2 : 0) + (noun && !inSingular.has(noun) ? 3 : 0);
    if (score > best.score) best = { piece, score };
  }
  return best.piece;
}
