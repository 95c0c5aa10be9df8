import { countLeading } from '../../text/search';
import { contains, type Span } from '../../text/span';
import type { Piece } from '../draft';
import { inlineStyleOf } from '../markdown/html';
import { cut } from '../prose';
import { textOf, type ReadCue, type Run } from './chains';
import type { Tag } from './cue-text';

/** A tag that belongs to its cue and not to any words: a timestamp, a position, half a pair. */
export interface Mark {
  source: string;
  /** Empty unless it is half a pair. */
  name: string;
  /** How far through the words it stands, from 0 to 1. */
  share: number;
  isBeforeSpace: boolean;
}

/** The place in the file that takes one cue's share of a translation. */
export interface Slot extends Span {
  cue: ReadCue;
  /** The length of its source. */
  weight: number;
  pieces: Piece[];
  marks: Mark[];
}

/** Tags around all the words stay outside the slot. A pair around some of them is a wrapper. */
export function slotOf(run: Run): Slot {
  const { cue } = run;
  const words = cue.map.toSource(run);
  const styles = tokensIn(cue, words).flatMap((each) =>
    each.kind === 'text' && each.text.trim() ? each.style : [],
  );
  const isUniform = new Set(styles).size === 1;
  const span = isUniform ? words : withPartners(cue, words);
  const total = textOf(run).replace(/\s/g, '').length;
  const slot: Slot = { cue, weight: run.end - run.start, pieces: [], marks: [], ...span };
  let [seen, followsSpace] = [0, false];
  for (const token of tokensIn(cue, span)) {
    if (token.kind === 'text') {
      const from = Math.max(0, span.start - token.start);
      const to = token.text.length - Math.max(0, token.end - span.end);
      const indent = followsSpace ? token.text.length - token.text.trimStart().length : 0;
      const piece = cut(token, Math.max(from, indent), to);
      if (!piece.text) continue;
      slot.pieces.push({ ...piece, text: piece.text.replace('\n', ' ') });
      seen += piece.text.replace(/\s/g, '').length;
      followsSpace = /\s$/.test(piece.text);
    } else if (!isUniform && isWrapper(token, span)) slot.pieces.push(halfOf(token));
    else {
      const isBeforeSpace = /\s/.test(cue.text[token.at] ?? '');
      slot.marks.push({
        source: token.source,
        name: token.name,
        share: seen / total,
        isBeforeSpace,
      });
    }
  }
  return slot;
}

function tokensIn({ tokens }: ReadCue, { start, end }: Span) {
  return tokens.slice(
    countLeading(tokens, (each) => each.end <= start),
    countLeading(tokens, (each) => each.start < end),
  );
}

/** Takes in the tags at the edges whose other half is among the words. */
function withPartners({ tokens }: ReadCue, words: Span): Span {
  const reach = (from: number, step: number, edge: number) => {
    let [reached, at] = [edge, edge];
    for (let index = from, tag; (tag = tokens[index]); index += step) {
      if (tag.kind !== 'tag' || tag.name === 'v') break;
      if ((step < 0 ? tag.end : tag.start) !== at) break;
      at = step < 0 ? tag.start : tag.end;
      if (tag.partner && contains(words, tag.partner)) reached = at;
    }
    return reached;
  };
  const before = countLeading(tokens, ({ end }) => end <= words.start) - 1;
  const after = countLeading(tokens, ({ start }) => start < words.end);
  return { start: reach(before, -1, words.start), end: reach(after, 1, words.end) };
}

function isWrapper(tag: Tag, span: Span): boolean {
  return !!tag.partner && contains(span, tag.partner) && ![tag, tag.partner].some(staysInOrder);
}

/** Timed words follow the clock, and a reading must not leave its ruby. */
function staysInOrder({ source, name, holdsReading }: Tag): boolean {
  return source === '<c>' || name === 'rt' || holdsReading === true;
}

function halfOf({ start, end, name, closes }: Tag): Piece {
  if (closes) return { kind: 'close', start, end, name };
  return { kind: 'open', start, end, name, style: inlineStyleOf(name) ?? 'other' };
}
