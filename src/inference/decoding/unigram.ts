import { WORD_START } from './vocabulary';

export type Pieces = readonly (readonly [piece: string, score: number])[];

/** How much less likely than the rarest piece SentencePiece takes an unknown character to be. */
const UNKNOWN_PENALTY = 10;

/** What SentencePiece's normaliser drops, and what it reads as a space, beside NFKC. */
const DROPPED = /(?![\0\t\n\f\r\u0080-\u008E\u0090-\u009E])\p{Cc}/gu;
const SPACES = /[\s\u200B-\u200F\u2581\uFFFD]+/;

/**
 * Splits a word into its likeliest SentencePiece pieces. A run of unknown characters is one piece.
 * A library's trie would hold 25 MB of objects, which every collection of garbage has to walk.
 */
export function createSplitter(pieces: Pieces): (word: string) => string[] {
  const scores = new Map(pieces);
  const longest = pieces.reduce((most, [piece]) => Math.max(most, piece.length), 0);
  const unknown = pieces.reduce((least, [, score]) => Math.min(least, score), 0) - UNKNOWN_PENALTY;

  function split(word: string): string[] {
    // For each offset, the best way to spell what comes before it.
    const best = new Map([[0, { score: 0, start: 0 }]]);
    let start = 0;
    for (const { length } of word) {
      const before = best.get(start)?.score ?? 0;
      for (let end = start + length; end <= Math.min(word.length, start + longest + 1); end++) {
        const own = scores.get(word.slice(start, end)) ?? (end === start + length ? unknown : NaN);
        if (before + own > (best.get(end)?.score ?? -Infinity))
          best.set(end, { score: before + own, start });
      }
      start += length;
    }
    const reversed: string[] = [];
    for (let end = word.length; end > 0; end = start) {
      start = best.get(end)?.start ?? 0;
      const [piece, next] = [word.slice(start, end), reversed.at(-1)];
      const joins = next !== undefined && !scores.has(piece) && !scores.has(next);
      reversed.push(joins ? piece + reversed.pop() : piece);
    }
    return reversed.reverse();
  }

  return (word) =>
    word
      .replace(DROPPED, '')
      .normalize('NFKC')
      .split(SPACES)
      .flatMap((part) => (part ? split(WORD_START + part) : []));
}
