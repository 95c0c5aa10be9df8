import { sliceSpan } from '../../text/span';
import type { Draft, Piece } from '../draft';
import { layOut, type Wrapping } from '../layout';
import { pairMarkup } from '../pair-markup';
import { wrapWidth } from '../wrapped-lines';
import type { Block } from './blocks';
import { escapeText, type Page } from './page';

export function blockDrafts(page: Page, { block, pieces: all }: Block): Draft[] {
  const syntax = { escape: (text: string) => escapeText(page, text) };
  return passagesOf(pairMarkup(all)).map((pieces) => ({
    block,
    pieces,
    render: (target) => layOut(target, syntax, wrappingOf(page, pieces)),
  }));
}

/**
 * Leaves out the markup at the edges and around all the words, which then cannot go astray. A row
 * of links or labels with no words between them is one passage each.
 */
function passagesOf(paired: readonly Piece[]): Piece[][] {
  const pieces = paired.slice(
    Math.max(0, paired.findIndex(isContent)),
    paired.findLastIndex(isContent) + 1,
  );
  const pairs: Piece[][] = [];
  let depth = 0;
  for (const piece of pieces) {
    if (depth === 0 && piece.kind === 'open') pairs.push([]);
    if (depth === 0 && isWord(piece)) return [pieces];
    if (piece.kind === 'open') depth++;
    if (depth > 0) pairs.at(-1)?.push(piece);
    if (piece.kind === 'close') depth--;
  }
  const isWhole = pairs[0]?.length === pieces.length;
  if (!isWhole && (pairs.length < 2 || !pairs.every(standsAlone))) return [pieces];
  return pairs.flatMap((pair) => passagesOf(pair.slice(1, -1)));
}

function isContent(piece: Piece): boolean {
  if (piece.kind === 'atom') return piece.role === 'word';
  return piece.kind !== 'text' || piece.text.trim() !== '';
}

function isWord(piece: Piece): boolean {
  return piece.kind === 'text'
    ? /[\p{L}\d]/u.test(piece.text)
    : piece.kind === 'atom' && isContent(piece);
}

function standsAlone(pair: readonly Piece[]): boolean {
  const [open] = pair;
  const first = pair.find(isWord);
  const isCapitalised = first?.kind === 'text' && /^\s*\p{Lu}/u.test(first.text);
  // Word processors cut a sentence into spans that hold their own spaces.
  const isCut = pair.some((piece, index) => {
    const isAtEdge = index === 1 || index === pair.length - 2;
    return isAtEdge && piece.kind === 'text' && /^ \S|\S $/.test(piece.text);
  });
  return open?.kind === 'open' && (open.style === 'link' || (isCapitalised && !isCut));
}

/** A block whose lines were wrapped in the file is wrapped to the same width. */
function wrappingOf({ content }: Page, pieces: readonly Piece[]): Wrapping | undefined {
  const lineBreak = pieces
    .map((piece) => piece.kind === 'text' && /(?:\r\n?|\n)[ \t]*$/.exec(sliceSpan(content, piece)))
    .find(Boolean);
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (!lineBreak || !first || !last) return undefined;
  let start = first.start;
  while (start > 0 && !/[\r\n]/.test(content.charAt(start - 1))) start--;
  const lines = content.slice(start, last.end).split(/[\r\n]+/);
  const width = wrapWidth(lines.map((text) => ({ text, width: text.length })));
  return { width, column: first.start - start, lineBreak: lineBreak[0] };
}
