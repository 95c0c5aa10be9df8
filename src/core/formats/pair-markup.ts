import type { AtomPiece, Piece } from './draft';
import { checkNesting } from './limits';

/**
 * Leaves only well-nested pairs that hold words. Code and pairs with nothing to translate become
 * one atom, and so does each half that has no partner.
 */
export function pairMarkup(pieces: readonly Piece[]): Piece[] {
  if (pieces.every(({ kind }) => kind === 'text' || kind === 'atom')) return [...pieces];
  const paired: Piece[] = [];
  const stack: { name: string; index: number; hasWords: boolean; depth: number }[] = [];
  const openCounts = new Map<string, number>();
  const count = (name: string, by: number) =>
    openCounts.set(name, (openCounts.get(name) ?? 0) + by);
  const pop = (isPaired: boolean) => {
    const top = stack.pop();
    if (!top) return undefined;
    count(top.name, -1);
    const parent = stack.at(-1);
    if (parent) {
      parent.hasWords ||= top.hasWords;
      parent.depth = Math.max(parent.depth, top.depth + Number(isPaired));
    }
    const open = paired[top.index];
    if (open && !isPaired) paired[top.index] = loneHalf(open);
    return top;
  };

  for (const piece of pieces) {
    const top = stack.at(-1);
    if (piece.kind === 'text' && top) top.hasWords ||= /\p{L}/u.test(piece.text);
    if (piece.kind === 'open') {
      stack.push({ name: piece.name, index: paired.length, hasWords: false, depth: 1 });
      count(piece.name, 1);
    }
    if (piece.kind !== 'close') paired.push(piece);
    else if (!openCounts.get(piece.name)) paired.push(loneHalf(piece));
    else {
      while (stack.at(-1)?.name !== piece.name) pop(false);
      const { index = 0, hasWords, depth = 0 } = pop(true) ?? {};
      checkNesting(depth);
      const open = paired[index];
      paired.push(piece);
      if (open?.kind === 'open' && (open.style === 'code' || !hasWords)) {
        const held = paired.splice(index);
        const display = held.map(displayOf).join('');
        const atoms = held.filter((each) => each.kind === 'atom');
        const facts = atoms.length === 1 ? atoms.map(factsOf)[0] : {};
        const role = display.trim() || open.style === 'link' ? 'word' : 'decoration';
        paired.push({ kind: 'atom', start: open.start, end: piece.end, role, display, ...facts });
      }
    }
  }
  while (stack.length > 0) pop(false);
  return paired;
}

/** What is known of the value that a placeholder holds. */
export function factsOf({ count, gender }: AtomPiece): Pick<AtomPiece, 'count' | 'gender'> {
  return { ...(count !== undefined && { count }), ...(gender && { gender }) };
}

function loneHalf({ start, end }: Piece): AtomPiece {
  return { kind: 'atom', start, end, role: 'decoration', display: '' };
}

export function displayOf(piece: Piece): string {
  return piece.kind === 'text' ? piece.text : piece.kind === 'atom' ? piece.display : '';
}
