import type { BreakWords } from '../../languages/line-breaks';
import { countLeading } from '../../text/search';
import { overlaps, shiftSpan, sliceSpan, splice } from '../../text/span';
import type { Replacement, Span } from '../../text/span';
import { chooseBreaks, widthOf, wordsOf } from './breaks';
import type { ReadCue } from './chains';
import { readCueText } from './cue-text';
import { looksLikeHead } from './scan';
import type { Spelling } from './spelling';

/** The usual limits in broadcast and streaming. */
export const WIDEST_LINE = 42;
const USUAL_LINES = 2;

/** Lines of a cue that may be broken afresh. The breaks between rows stay where they are. */
interface Row extends Span {
  lineEnds: Span[];
}

export interface WrittenRow<Fill> extends Replacement {
  fills: Fill[];
  /** Of its longest line. */
  width: number;
}

interface Context {
  content: string;
  spelling: Spelling;
  language: BreakWords;
}

/** Puts ascending fills into a cue, and breaks the lines that they changed. */
export function writeRows<Fill extends Replacement>(
  cue: ReadCue,
  all: readonly Fill[],
  context: Context,
): WrittenRow<Fill>[] {
  const rows = rowsOf(cue);
  let spare = USUAL_LINES - rows.reduce((sum, row) => sum + row.lineEnds.length + 1, 0);
  return rows.flatMap((row) => {
    const fills = all.slice(
      countLeading(all, ({ start }) => start < row.start),
      countLeading(all, ({ start }) => start < row.end),
    );
    if (fills.length === 0) return [];
    const joins = row.lineEnds
      .filter((lineEnd) => !fills.some((fill) => overlaps(fill, lineEnd)))
      .map(({ start, end }) => ({ start, end, text: ' ' }));
    const edits = [...fills, ...joins].map((each) => ({ ...each, ...shiftSpan(each, -row.start) }));
    const line = splice(sliceSpan(context.content, row), edits);
    const mostLines = row.lineEnds.length + 1 + Math.max(0, spare);
    spare = 0;
    const { text, width } = breakLine(line, mostLines, cue.lineEnd, context);
    const start = looksLikeHead(text) ? overEmptyLines(context.content, row, cue) : row.start;
    return [{ start, end: row.end, fills, text, width }];
  });
}

/** Where a row starts once the empty lines before it are taken in. */
function overEmptyLines(content: string, { start }: Row, { lineEnd }: ReadCue): number {
  const gapStart = content.slice(0, start).trimEnd().length;
  const gap = content.slice(gapStart, start);
  return gap.includes(lineEnd) ? gapStart + gap.indexOf(lineEnd) + lineEnd.length : start;
}

function rowsOf({ start, end, tokens, turns, map }: ReadCue): Row[] {
  let row: Row = { start, end, lineEnds: [] };
  const rows = [row];
  for (const token of tokens) {
    if (token.kind !== 'text' || !/^[\n\v]$/.test(token.text)) continue;
    const at = map.toText(token.start);
    const turn = turns[countLeading(turns, (each) => each.start <= at) - 1];
    if (turn && at < turn.end) row.lineEnds.push(token);
    else {
      row.end = token.start;
      rows.push((row = { start: token.end, end, lineEnds: [] }));
    }
  }
  return rows;
}

function breakLine(line: string, mostLines: number, lineEnd: string, context: Context) {
  const { spelling, language } = context;
  const markup = line.trim().replace(/(?<!-)-{2,}>/g, spelling.arrow);
  const { text, map } = readCueText(markup, { start: 0, end: markup.length }, spelling);
  const words = wordsOf(text);
  // An empty line would end the cue.
  if (words.length === 0) return { text: `${markup}...`, width: 0 };
  const attempt = (count: number) => {
    const breaks = chooseBreaks(words, Array<number>(count).fill(1), language, WIDEST_LINE);
    const widths = [0, ...breaks].map((first, index) =>
      widthOf(text.slice(words[first]?.start, words[(breaks[index] ?? words.length) - 1]?.end)),
    );
    return { breaks, width: Math.max(...widths) };
  };
  let best = attempt(1);
  const most = Math.min(mostLines, words.length);
  for (let count = 2; count <= most && best.width > WIDEST_LINE; count++) best = attempt(count);
  const edits = best.breaks.map((first) => {
    const end = words[first]?.start ?? 0;
    return { ...map.toSource({ start: end - 1, end }), text: lineEnd };
  });
  return { text: splice(markup, edits), width: best.width };
}
