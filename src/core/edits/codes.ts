import { append } from '../people/collections';
import { flatten } from '../text/flatten';
import { ATOM, type Atom, type RichText, type Wrapper } from '../text/rich-text';
import { toLabel, type Mark } from './notation';

/** A mark, with the markup that it stands for. */
export type Code = Mark &
  ({ kind: 'atom'; atom: Atom } | { kind: 'open' | 'close'; wrapper: Wrapper });

/** A sentence as a translator edits it. Its pairs of codes may be broken. */
export type Piece = string | Code;

export const isCode = (piece: Piece): piece is Code => typeof piece !== 'string';

/** Numbers the markup of a text. What the `known` codes stand for keeps their numbers. */
export function piecesOf(prose: RichText, known: readonly Code[] = []): Piece[] {
  if (prose.text && prose.atoms.length + prose.wrappers.length === 0) return [prose.text];
  const byMarkup = new Map<string, Code[]>();
  for (const code of known.toReversed()) append(byMarkup, markupOf(code), code);
  let last = known.reduce((most, { number }) => Math.max(most, number), 0);
  const numberOf = (code: Code): number => {
    const alike = byMarkup.get(markupOf(code)) ?? [];
    return (alike.length > 1 ? alike.pop() : alike[0])?.number ?? ++last;
  };
  const open: number[] = [];
  return flatten(prose).map((part): Piece => {
    if (part.kind === 'text') return part.text;
    if (part.kind === 'close') return closing(open.pop() ?? 0, part.wrapper);
    const code: Code =
      part.kind === 'atom'
        ? { kind: 'atom', number: 0, label: toLabel(part.atom.display), atom: part.atom }
        : { kind: 'open', number: 0, label: part.wrapper.style, wrapper: part.wrapper };
    code.number = numberOf(code);
    if (code.kind === 'open') open.push(code.number);
    return code;
  });
}

export function closing(number: number, wrapper: Wrapper): Code {
  return { kind: 'close', number, label: '', wrapper };
}

function markupOf(code: Code): string {
  const markup =
    code.kind === 'atom' ? [code.atom.source] : [code.wrapper.open, code.wrapper.close];
  return [code.kind, ...markup].join('\0');
}

/** A pair that lacks a half, is empty or crosses another is left out. */
export function toRichText(pieces: readonly Piece[]): RichText {
  let text = '';
  const atoms: Atom[] = [];
  const wrappers: Wrapper[] = [];
  const open: { number: number; wrapper: Wrapper }[] = [];
  for (const piece of pieces) {
    if (!isCode(piece)) text += piece;
    else if (piece.kind === 'atom') {
      text += ATOM;
      atoms.push(piece.atom);
    } else if (piece.kind === 'open') {
      const wrapper = { ...piece.wrapper, start: text.length, end: text.length };
      wrappers.push(wrapper);
      open.push({ number: piece.number, wrapper });
    } else {
      const depth = open.findLastIndex(({ number }) => number === piece.number);
      const [closed] = depth < 0 ? [] : open.splice(depth);
      if (closed) closed.wrapper.end = text.length;
    }
  }
  return { text, atoms, wrappers: wrappers.filter(({ start, end }) => start < end) };
}
