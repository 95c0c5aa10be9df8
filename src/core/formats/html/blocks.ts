import type { Span } from '../../text/span';
import type { AtomPiece, Draft, Piece } from '../draft';
import { displayOf } from '../pair-markup';
import { SILENT, styleOf } from './elements';
import { readText, type Page } from './page';
import type { Item, Tag } from './scan';

/** What stands between two block-level tags. */
export interface Block {
  block: Draft['block'];
  pieces: Piece[];
}

export function findBlocks(page: Page, items: readonly Item[]): Block[] {
  let current: Block = { block: 'paragraph', pieces: [] };
  const blocks = [current];
  const add = (piece: Piece | undefined) => {
    if (piece) current.pieces.push(piece);
    else if (current.pieces.length > 0) blocks.push((current = { block: 'paragraph', pieces: [] }));
  };
  for (let index = 0, item; (item = items[index]); index++) {
    if (item.kind === 'comment' || item.kind === 'unended') add(atom(item, 'decoration'));
    else if (item.kind === 'text') {
      for (const piece of item.isKept ? [undefined] : readText(page, item)) add(piece);
      if (!item.isKept) current.block = item.block;
    } else if (item.kind === 'start' && item.keepsNext && !item.isEmpty) {
      const kept = readKept(page, items, index, item);
      add(kept.piece);
      index = kept.last;
    } else add(item.keepsNext ? undefined : pieceOf(page, item));
  }
  return blocks;
}

/** Nothing for a tag that ends a block. */
function pieceOf({ content }: Page, tag: Tag): Piece | undefined {
  const { name, start, end } = tag;
  if (name === 'br') return atom(tag, 'break', '\n');
  // As in "Show <input> rows". Elsewhere a field ends its label.
  const goesOn = () => /^\s*\p{Ll}/u.test(content.slice(end, end + 80));
  if (name === 'input') return goesOn() ? atom(tag, 'word', '<input>') : undefined;
  const style = styleOf(name);
  if (!style) return undefined;
  if (tag.isEmpty) return atom(tag, 'decoration');
  return tag.kind === 'end'
    ? { kind: 'close', start, end, name }
    : { kind: 'open', start, end, name, style };
}

/** Reads on while the text is kept. An inline element that is kept whole is one atom. */
function readKept(page: Page, items: readonly Item[], first: number, open: Tag) {
  let isInline = styleOf(open.name) !== undefined;
  let [last, display] = [first, ''];
  const isPicture = open.name === 'svg' || open.name === 'math';
  for (let item; (item = items[last + 1]); last++) {
    if (item.kind === 'text') display += readText(page, item).map(displayOf).join('');
    else if ('name' in item && !item.keepsNext) {
      if (item.kind === 'end' && item.name === open.name) last++;
      else isInline &&= item.kind === 'end';
      break;
    } else if ('name' in item) {
      isInline &&= isPicture || item.name === 'br' || styleOf(item.name) !== undefined;
    }
  }
  // Left open to the end of the file, it would take in any words that were moved after it.
  const end = items[last];
  isInline &&= last + 1 < items.length || (end?.kind === 'end' && !end.keepsNext);
  const span = { start: open.start, end: end?.end ?? open.end };
  const isWord = !SILENT.has(open.name) && display.trim() !== '';
  const piece = isWord ? atom(span, 'word', display.trim()) : atom(span, 'decoration');
  return { last, piece: isInline ? piece : undefined };
}

function atom({ start, end }: Span, role: AtomPiece['role'], display = ''): AtomPiece {
  return { kind: 'atom', start, end, role, display };
}
