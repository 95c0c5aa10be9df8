import { isCode, piecesOf, toRichText, type Code, type Piece } from '../edits/codes';
import { lossFlags } from '../edits/flags';
import { append } from '../people/collections';
import { ATOM, type RichText } from '../text/rich-text';
import { lengthOf, type CodedText, type StoredCode } from './coded-text';
import type { MemoryUnit } from './read-tmx';

interface Alignment {
  /** The sentence's code for each code of the stored source that has one. */
  pairs: Map<StoredCode, Code>;
  /** Formatting at the sentence's edges that the memory lacks. */
  leading: Code[];
  trailing: Code[];
}

/**
 * A unit's target in the markup of a sentence that has the same words. There is none unless every
 * placeholder and every pair of the sentence finds its place.
 */
export function carryCodes(unit: MemoryUnit, source: RichText): RichText | undefined {
  const alignment = align(piecesOfStored(unit.source), piecesOf(source));
  if (!alignment) return undefined;
  const unused = new Map<string, StoredCode[]>();
  for (const stored of unit.source.atoms.toReversed()) append(unused, stored.link, stored);
  const pieces: Piece[] = [];
  for (const piece of piecesOfStored(unit.target)) {
    const counterpart = typeof piece === 'string' ? undefined : unused.get(piece.link)?.pop();
    const carried = (counterpart && alignment.pairs.get(counterpart)) ?? plainly(piece);
    if (carried === undefined) return undefined;
    pieces.push(carried);
  }
  const target = toRichText([...alignment.leading, ...tidy(pieces), ...alignment.trailing]);
  return lossFlags(source, target).length === 0 ? target : undefined;
}

function piecesOfStored({ text, atoms }: CodedText): (string | StoredCode)[] {
  return text.split(ATOM).flatMap((words, index) => [words, atoms[index] ?? '']);
}

/** What becomes of a piece that the sentence has no code for. A stray placeholder cannot stay. */
function plainly(piece: string | StoredCode): string | undefined {
  if (typeof piece === 'string') return piece;
  if (piece.role === 'break') return ' ';
  if (piece.isText && /^[\p{L}\p{Extended_Pictographic}]/u.test(piece.source)) return piece.source;
  return piece.role === 'decoration' ? '' : undefined;
}

/** A memory's line wrapping and outer spaces are not the file's. */
function tidy(pieces: readonly Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (typeof last === 'string' && !isCode(piece)) joined[joined.length - 1] = last + piece;
    else joined.push(piece);
  }
  return joined.map((piece, index) => {
    if (isCode(piece)) return piece;
    const spaced = piece.replace(/[ \t\r\n]+/g, ' ');
    const started = index === 0 ? spaced.trimStart() : spaced;
    return index === joined.length - 1 ? started.trimEnd() : started;
  });
}

/** Codes answer each other where they stand among the same letters. */
function align(stored: readonly (string | StoredCode)[], own: readonly Piece[]) {
  const alignment: Alignment = { pairs: new Map(), leading: [], trailing: [] };
  const [theirs, ours] = [byPlace(stored), byPlace(own)];
  for (const place of new Set([...theirs.codes.keys(), ...ours.codes.keys()])) {
    const offered = theirs.codes.get(place) ?? [];
    const wanted = ours.codes.get(place) ?? [];
    const spare = pairUp(offered, wanted, alignment.pairs);
    if (!spare) return undefined;
    if (place === 0) alignment.leading = spare;
    else if (place === ours.length) alignment.trailing = spare;
    else if (spare.some((code) => roleOf(code) !== 'break')) return undefined;
  }
  return alignment;
}

/** Gives the formatting that is left over, or nothing if the placeholders do not answer. */
function pairUp(offered: StoredCode[], wanted: Code[], pairs: Alignment['pairs']) {
  // A `ph` may be a footnote mark as well as a variable, so equal counts are paired in order.
  const fits = (stored: StoredCode | undefined, code: Code) =>
    roleOf(code) === 'word' ? stored?.role === 'word' : stored?.role !== 'word' || !stored.isText;
  const isInStep =
    offered.length === wanted.length && wanted.every((code, at) => fits(offered[at], code));
  const free = [...offered];
  const spare: Code[] = [];
  for (const code of wanted) {
    const index = isInStep ? 0 : free.findIndex(({ role }) => role === roleOf(code));
    const [stored] = index < 0 ? [] : free.splice(index, 1);
    if (stored) pairs.set(stored, code);
    else spare.push(code);
  }
  const isLost = [...spare.map(roleOf), ...free.map(({ role }) => role)].includes('word');
  return isLost ? undefined : spare;
}

function roleOf(code: Code): StoredCode['role'] {
  return code.kind === 'atom' ? code.atom.role : 'decoration';
}

function byPlace<Mark extends object>(pieces: readonly (string | Mark)[]) {
  const codes = new Map<number, Mark[]>();
  let length = 0;
  for (const piece of pieces) {
    if (typeof piece === 'string') length += lengthOf(piece);
    else append(codes, length, piece);
  }
  return { codes, length };
}
