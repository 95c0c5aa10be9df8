import { shiftSpan, type Span } from '../../core/text/span';

/** A token and the characters that it stands for. */
export interface Token extends Span {
  id: number;
}

/** SentencePiece writes a space as this. */
export const WORD_START = '▁';

/** The way from tokens back to text. */
export class Vocabulary {
  /** What each token writes; nothing for a control token. */
  private readonly texts: (string | undefined)[];

  constructor(
    pieces: readonly (string | undefined)[],
    readonly end: number,
  ) {
    this.texts = pieces.map((piece) => piece?.replaceAll(WORD_START, ' '));
  }

  /** Continues `prefix`, which is kept letter for letter, with the tokens. */
  decode(prefix: string, ids: readonly number[]): { text: string; tokens: Token[] } {
    let text = prefix;
    const tokens = ids.map((id) => {
      const piece = this.texts[id] ?? '';
      const start = text.length;
      text += text.at(-1)?.trim() ? piece : piece.trimStart();
      return { id, start, end: text.length };
    });
    return { text: prefix + text.slice(prefix.length).trimEnd(), tokens };
  }

  /** Whether a translation may hold this token. */
  isWritable(id: number): boolean {
    return id === this.end || this.texts[id] !== undefined;
  }

  textOf(id: number): string {
    return this.texts[id] ?? '';
  }

  startsWord(id: number): boolean {
    return this.textOf(id).startsWith(' ');
  }
}

/** The characters that reach a model with these pieces unchanged. */
export function alphabetOf(pieces: readonly string[]): string {
  return pieces
    .filter((piece) => /^.$/u.test(piece) && piece !== WORD_START)
    .filter((piece) => piece === piece.normalize('NFKC'))
    .join('');
}

/** Splits each word of a text into pieces, and finds their offsets. */
export function encodeWords(
  text: string,
  split: (word: string) => string[],
  idOf: (piece: string) => number,
): Token[] {
  return [...text.matchAll(/\S+/g)].flatMap(({ 0: chunk, index }) => {
    const pieces = split(chunk);
    return locate(pieces, chunk).map((span, position) => ({
      id: idOf(pieces[position] ?? ''),
      ...shiftSpan(span, index),
    }));
  });
}

/** A piece that normalisation changed is not in the chunk: it gets the gap that it leaves. */
function locate(pieces: readonly string[], chunk: string): Span[] {
  const spans: Span[] = [];
  let lost: Span[] = [];
  let done = 0;
  for (const piece of pieces) {
    const letters = piece.replaceAll(WORD_START, '');
    const start = chunk.indexOf(letters, done);
    const span =
      start < 0 ? { start: done, end: chunk.length } : { start, end: start + letters.length };
    spans.push(span);
    if (start < 0) {
      lost.push(span);
    } else {
      for (const each of lost) each.end = start;
      lost = [];
      done = span.end;
    }
  }
  return spans;
}
