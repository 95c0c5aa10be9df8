import type { Segment } from '../../formats/segment';
import type { Span } from '../../text/span';
import type { Place } from '../analysis';
import type { EnglishLexicon } from '../english/lexicon';
import type { Mention, Selection } from '../mention';
import { blindSegment, type Piece } from './blind';

const MOST_OWN_PIECES = 90;
const MOST_CONTEXT_PIECES = 70;

/** A piece, and the pronoun or the possible mention whose last word it is. */
export interface ScoredPiece extends Piece {
  stands?: Span & { role: 'pronoun' | 'mention' | 'doubtful' };
}

/** A few sentences that the model reads at once, after some of the text that leads up to them. */
export interface Window {
  segment: number;
  pieces: (ScoredPiece & Place)[];
  /** The pieces before this one are context: an earlier window answers for them. */
  firstOwn: number;
}

/** Keeps a segment's pieces for as long as its selection lives. */
const sentencesOf = new WeakMap<Selection, ScoredPiece[][]>();

/** The windows that cover every segment with somebody in it, in order. */
export function cutWindows(
  segments: readonly Segment[],
  selections: readonly Selection[],
  lexicon: EnglishLexicon,
): Window[] {
  const windows: Window[] = [];
  const before: Window['pieces'][] = [];
  selections.forEach((selection, index) => {
    const segment = segments[index];
    if (!segment) return;
    const sentences = sentencesOf.get(selection) ?? splitSentences(segment, selection, lexicon);
    sentencesOf.set(selection, sentences);
    const placed = sentences.map((pieces) => pieces.map((piece) => ({ ...piece, segment: index })));
    runsUpTo(MOST_OWN_PIECES, placed).forEach((run, position) => {
      const own = run.flat();
      const looksBack = position > 0 || own.some(({ isPronoun }) => isPronoun);
      const context = looksBack ? lastPieces(before) : [];
      if (own.some(({ stands }) => stands)) {
        windows.push({ segment: index, pieces: [...context, ...own], firstOwn: context.length });
      }
      before.push(...run);
    });
  });
  return windows;
}

/** A sentence too long for one window counts as several. */
function splitSentences(
  segment: Segment,
  selection: Selection,
  lexicon: EnglishLexicon,
): ScoredPiece[][] {
  const byEnd = (mentions: Mention[]) =>
    new Map(
      mentions
        .filter(({ kind }) => kind !== 'participant')
        .map((mention) => [mention.end, mention]),
    );
  const [mentions, doubtful] = [byEnd(selection.mentions), byEnd(selection.doubtful)];
  const sentences: ScoredPiece[][] = [];
  let sentence = -1;
  for (const piece of blindSegment(segment.text, selection, lexicon)) {
    const opens = piece.start >= (segment.sentences[sentence + 1]?.start ?? Infinity);
    if (opens) sentence++;
    if (opens || (sentences.at(-1)?.length ?? Infinity) >= MOST_OWN_PIECES) sentences.push([]);
    const span = piece.isPronoun ? piece : (mentions.get(piece.end) ?? doubtful.get(piece.end));
    const role = piece.isPronoun ? 'pronoun' : mentions.has(piece.end) ? 'mention' : 'doubtful';
    const stands: ScoredPiece['stands'] = span && { start: span.start, end: span.end, role };
    sentences.at(-1)?.push({ ...piece, stands });
  }
  return sentences;
}

function runsUpTo<T>(most: number, sentences: readonly T[][]): T[][][] {
  const runs: T[][][] = [];
  let length = Infinity;
  for (const sentence of sentences) {
    if (length + sentence.length > most) {
      runs.push([]);
      length = 0;
    }
    runs.at(-1)?.push(sentence);
    length += sentence.length;
  }
  return runs;
}

/** As many whole sentences as fit, or else the end of the last one. */
function lastPieces<T>(sentences: readonly T[][]): T[] {
  const recent = sentences.slice(-MOST_CONTEXT_PIECES).reverse();
  const [fitting = []] = runsUpTo(MOST_CONTEXT_PIECES, recent);
  return fitting.reverse().flat().slice(-MOST_CONTEXT_PIECES);
}
