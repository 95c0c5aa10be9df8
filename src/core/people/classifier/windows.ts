import type { Segment } from '../../formats/segment';
import type { Span } from '../../text/span';
import type { Place } from '../analysis';
import { memoise } from '../collections';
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
  /** Index into the stretches: those before it are context. */
  firstOwn: number;
  /** One for each of the input's heads. */
  words: WindowWord[];
  input: ModelInput;
  /** Equal for equal inputs. */
  key: string;
}

/** Keeps a segment's pieces for as long as its selection lives. */
const sentencesOf = new WeakMap<Selection, HeadPiece[][]>();

/** The window that each sentence last ended. Most are as they were before a keystroke. */
const windowEndingIn = new WeakMap<HeadPiece[], Window>();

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
      const has = (test: (piece: HeadPiece) => unknown) =>
        own.some(({ pieces }) => pieces.some(test));
      const context =
        position > 0 || has(({ isPronoun }) => isPronoun) ? lastStretches(before) : [];
      before.push(...own);
      return has(({ stands }) => stands) ? [toWindow(index, context, own)] : [];
    });
  });
}

function toWindow(segment: number, context: Stretch[], own: Stretch[]): Window {
  const stretches = [...context, ...own];
  const last = own.at(-1)?.pieces ?? [];
  const known = windowEndingIn.get(last);
  const hasSame = (field: keyof Stretch) =>
    known?.stretches.length === stretches.length &&
    stretches.every((each, index) => each[field] === known.stretches[index]?.[field]);
  const hasSameWords = known !== undefined && hasSame('pieces');
  if (hasSameWords && hasSame('segment') && known.firstOwn === context.length) return known;

  const words = stretches.flatMap(({ segment, pieces }, index) =>
    pieces
      .flatMap(({ stands }) => stands ?? [])
      .map(({ start, end, role }) => ({
        segment,
        start,
        end,
        role,
        isOwn: index >= context.length,
      })),
  );
  const { input, key } = hasSameWords ? known : encode(stretches);
  const window = { segment, stretches, firstOwn: context.length, words, input, key };
  windowEndingIn.set(last, window);
  return window;
}

function encode(stretches: readonly Stretch[]): Pick<Window, 'input' | 'key'> {
  const pieces = stretches.flatMap((each) => each.pieces);
  const heads = pieces.flatMap(({ stands }, index) => (stands ? index : []));
  const input = toModelInput(pieces, heads);
  return { input, key: JSON.stringify(input) };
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
    sentences.at(-1)?.push(Object.assign(piece, { stands }));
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

const endOfSentence = memoise((pieces: HeadPiece[]) => pieces.slice(-MOST_CONTEXT_PIECES));

/** As many whole sentences as fit, or else the end of the last one. */
function lastStretches(stretches: readonly Stretch[]): Stretch[] {
  let room = MOST_CONTEXT_PIECES;
  const tooLong = stretches.findLastIndex(({ pieces }) => (room -= pieces.length) < 0);
  const last = stretches.at(-1);
  return last && tooLong === stretches.length - 1
    ? [{ segment: last.segment, pieces: endOfSentence(last.pieces) }]
    : stretches.slice(tooLong + 1);
}
