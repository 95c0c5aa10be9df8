import { append } from '../people/collections';
import { closing, isCode, type Code, type Piece } from './codes';
import { readNotation, type Mark } from './notation';

/** What no file can hold, and the character that stands for an atom. */
const UNWRITABLE = /[^\P{Cc}\t\n]|\p{Cs}|[\uFFFC\uFFFE\uFFFF]/gu;

/** Gives each mark of a stored text the markup that it has now. One that has none is left out. */
export function resolveNotation(notation: string, codes: readonly Code[]): Piece[] {
  const read = readNotation(notation);
  const marks = read.filter((each): each is Mark => typeof each !== 'string');
  const found = findCodes(marks, codes);
  const pieces = read.flatMap((each): Piece[] => {
    if (typeof each === 'string') return [each.replace(UNWRITABLE, '')];
    const code = found.get(each.number);
    if (each.kind !== 'close') return code?.kind === each.kind ? [code] : [];
    if (code?.kind === 'open') return [closing(code.number, code.wrapper)];
    // Its opening half is gone, as it is while the user moves it.
    return code ? [] : codes.filter((own) => own.kind === 'close' && own.number === each.number);
  });
  return withTypedAtoms(pieces, codes);
}

/** By the marks' numbers. After a change of the source, a label counts for more than a place. */
function findCodes(marks: readonly Mark[], codes: readonly Code[]): Map<number, Code> {
  const found = new Map<number, Code>();
  const taken = new Set<Code>();
  for (const keyOf of [
    ({ kind, number, label }: Mark) => `${kind} ${number} ${label}`,
    ({ kind, label }: Mark) => `${kind} ${label}`,
    ({ kind, number }: Mark) => `${kind} ${number}`,
  ]) {
    const free = new Map<string, Code[]>();
    for (const code of codes.toReversed()) if (!taken.has(code)) append(free, keyOf(code), code);
    for (const mark of marks) {
      if (mark.kind === 'close' || found.has(mark.number)) continue;
      const code = free.get(keyOf(mark))?.pop();
      if (code) taken.add(code);
      if (code) found.set(mark.number, code);
    }
  }
  return found;
}

/** A placeholder that was typed or pasted as text is that placeholder. */
function withTypedAtoms(pieces: Piece[], codes: readonly Code[]): Piece[] {
  const used = new Set(pieces.filter(isCode).map(({ number }) => number));
  const lacking = codes
    .flatMap((code) => (code.kind === 'atom' && !used.has(code.number) ? [code] : []))
    // One that looks like a word could be a word.
    .filter(({ atom }) => atom.role === 'word' && /[^\p{L}\p{N}\s]./u.test(atom.display))
    .sort((a, b) => b.atom.display.length - a.atom.display.length);
  for (const code of lacking) {
    const { display } = code.atom;
    const index = pieces.findIndex((piece) => !isCode(piece) && piece.includes(display));
    const text = pieces[index];
    if (typeof text !== 'string') continue;
    const at = text.indexOf(display);
    pieces.splice(index, 1, text.slice(0, at), code, text.slice(at + display.length));
  }
  return pieces.filter((piece) => piece !== '');
}
