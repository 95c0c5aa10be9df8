import type { Segment } from '../../formats/segment';
import type { Span } from '../../text/span';
import type { Place } from '../analysis';
import type { EnglishLexicon } from '../english/lexicon';
import type { Mention, Selection } from '../mention';
import { startsTopic } from '../references';
import { blindSegment, toModelInput, type Piece } from './blind';
import type { ModelInput } from './model';

const MOST_OWN_PIECES = 90;
const MOST_CONTEXT_PIECES = 70;

export type WordRole = 'pronoun' | 'mention' | 'doubtful';

/** A piece, and the pronoun or the possible mention whose last word it is. */
interface HeadPiece extends Piece {
  stands?: Span & { role: WordRole };
}

export interface WindowWord extends Place {
  role: WordRole;
  /** False in the context, which an earlier window answers for. */
  isOwn: boolean;
}

/** A sentence, or part of a very long one. */
interface Stretch {
  segment: number;
  pieces: HeadPiece[];
}

/** A few sentences that the model reads at once, after some of the text that leads up to them. */
export interface Window {
  segment: number;
  stretches: Stretch[];
  /** One for each of the input's heads. */
  words: WindowWord[];
  input: ModelInput;
  /** Equal for equal inputs. */
  key: string;
}

/** Keeps a segment's pieces for as long as its selection lives. */
const sentencesOf = new WeakMap<Selection, HeadPiece[][]>();

type Encoded = Pick<Window, 'input' | 'key'>;
const encodedAt = new WeakMap<HeadPiece[], { sentences: HeadPiece[][]; encoded: Encoded }>();

/** The windows that cover every segment with somebody in it, in order. */
export function cutWindows(
  segments: readonly Segment[],
  selections: readonly Selection[],
  lexicon: EnglishLexicon,
): Window[] {
  const before: Stretch[] = [];
  return selections.flatMap((selection, index) => {
    const segment = segments[index];
    if (!segment) return [];
    if (startsTopic(segments, index)) before.length = 0;
    const sentences = sentencesOf.get(selection) ?? splitSentences(segment, selection, lexicon);
    sentencesOf.set(selection, sentences);
    const stretches = sentences.map((pieces) => ({ segment: index, pieces }));
    return runsUpTo(MOST_OWN_PIECES, stretches).flatMap((own, position) => {
      const has = (field: keyof HeadPiece) =>
        own.some(({ pieces }) => pieces.some((each) => each[field]));
      const context = position > 0 || has('isPronoun') ? lastStretches(before) : [];
      before.push(...own);
      return has('stands') ? [toWindow(index, context, own)] : [];
    });
  });
}

function toWindow(segment: number, context: Stretch[], own: Stretch[]): Window {
  const stretches = [...context, ...own];
  const words = stretches.flatMap(({ segment, pieces }, index) =>
    pieces.flatMap(({ stands }) =>
      stands ? { ...stands, segment, isOwn: index >= context.length } : [],
    ),
  );
  return { segment, stretches, words, ...encode(stretches.map(({ pieces }) => pieces)) };
}

/** Most windows are as they were before a keystroke. */
function encode(sentences: HeadPiece[][]): Encoded {
  const last = sentences.at(-1) ?? [];
  const known = encodedAt.get(last);
  const isSame = (each: HeadPiece[], index: number) => each === known?.sentences[index];
  if (known?.sentences.length === sentences.length && sentences.every(isSame)) return known.encoded;
  const pieces = sentences.flat();
  const input = toModelInput(
    pieces,
    pieces.flatMap(({ stands }, index) => (stands ? index : [])),
  );
  const encoded = { input, key: JSON.stringify(input) };
  encodedAt.set(last, { sentences, encoded });
  return encoded;
}

/** A sentence too long for one window counts as several. */
function splitSentences(
  segment: Segment,
  selection: Selection,
  lexicon: EnglishLexicon,
): HeadPiece[][] {
  const byEnd = (mentions: Mention[]) =>
    new Map(
      mentions
        .filter(({ kind }) => kind !== 'participant')
        .map((mention) => [mention.end, mention]),
    );
  const [mentions, doubtful] = [byEnd(selection.mentions), byEnd(selection.doubtful)];
  const sentences: HeadPiece[][] = [];
  let sentence = -1;
  for (const piece of blindSegment(segment.text, selection, lexicon)) {
    const opens = piece.start >= (segment.sentences[sentence + 1]?.start ?? Infinity);
    if (opens) sentence++;
    if (opens || (sentences.at(-1)?.length ?? Infinity) >= MOST_OWN_PIECES) sentences.push([]);
    const span = piece.isPronoun ? piece : (mentions.get(piece.end) ?? doubtful.get(piece.end));
    const role = piece.isPronoun ? 'pronoun' : mentions.has(piece.end) ? 'mention' : 'doubtful';
    const stands: HeadPiece['stands'] = span && { start: span.start, end: span.end, role };
    sentences.at(-1)?.push({ ...piece, stands });
  }
  return sentences;
}

function runsUpTo(most: number, stretches: readonly Stretch[]): Stretch[][] {
  const runs: Stretch[][] = [];
  let length = Infinity;
  for (const stretch of stretches) {
    if (length + stretch.pieces.length > most) {
      runs.push([]);
      length = 0;
    }
    runs.at(-1)?.push(stretch);
    length += stretch.pieces.length;
  }
  return runs;
}

/** As many whole sentences as fit, or else the end of the last one. */
function lastStretches(stretches: readonly Stretch[]): Stretch[] {
  const [fitting = []] = runsUpTo(
    MOST_CONTEXT_PIECES,
    stretches.slice(-MOST_CONTEXT_PIECES).reverse(),
  );
  return fitting.reverse().map((stretch) => {
    const excess = stretch.pieces.length - MOST_CONTEXT_PIECES;
    return excess > 0 ? { ...stretch, pieces: stretch.pieces.slice(excess) } : stretch;
  });
}
