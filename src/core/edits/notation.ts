/**
 * A sentence as one readable string: `Salut, ⟦1={name}⟧, apasă ⟦2:link⟧aici⟦/2⟧.` A mark names a
 * piece of the source's markup and holds none of it, so a stored edit cannot damage a file.
 */

export interface Mark {
  kind: 'atom' | 'open' | 'close';
  /** Counts the source's atoms and wrappers in writing order, from 1. */
  number: number;
  /** What an atom shows, or a wrapper's style. A closing mark has none. */
  label: string;
}

const MARK = /⟦⟦|⟦(\d{1,9})([=:])([^⟦⟧]*)⟧|⟦\/(\d{1,9})⟧/g;
const LONGEST_LABEL = 40;

export function toLabel(display: string): string {
  const plain = display.slice(0, 4 * LONGEST_LABEL).replace(/[⟦⟧\s]+/g, ' ');
  return [...plain.trim()].slice(0, LONGEST_LABEL).join('');
}

export function writeNotation(pieces: readonly (string | Mark)[]): string {
  return pieces
    .map((piece) => {
      if (typeof piece === 'string') return piece.replaceAll('⟦', '⟦⟦');
      const { kind, number, label } = piece;
      return kind === 'close'
        ? `⟦/${number}⟧`
        : `⟦${number}${kind === 'atom' ? '=' : ':'}${label}⟧`;
    })
    .join('');
}

export function readNotation(notation: string): (string | Mark)[] {
  const pieces: (string | Mark)[] = [];
  let [text, done] = ['', 0];
  for (const match of notation.matchAll(MARK)) {
    const [whole, opened, sign, label = '', closed] = match;
    text += notation.slice(done, match.index);
    done = match.index + whole.length;
    if (whole === '⟦⟦') {
      text += '⟦';
      continue;
    }
    const kind = closed ? 'close' : sign === '=' ? 'atom' : 'open';
    pieces.push(text, { kind, number: Number(closed ?? opened), label });
    text = '';
  }
  return [...pieces, text + notation.slice(done)].filter((piece) => piece !== '');
}

/** The words alone. */
export function textOfNotation(notation: string): string {
  return readNotation(notation)
    .map((piece) => (typeof piece === 'string' ? piece : piece.kind === 'atom' ? ' ' : ''))
    .join('');
}
