import type { Span } from '../text/span';
import { placeBlocks, readBlocks, type PlacedBlock } from './block';
import { buildFromBlocks } from './document';
import { textPiece, type Draft, type Piece } from './draft';
import { layOut, type Syntax } from './layout';
import { checkSize } from './limits';
import { cachePartReader } from './part-cache';
import type { Format } from './segment';
import { findTagTokens } from './tags/tokens';
import { untag } from './tags/untag';
import { findWrappedLines, wrapWidth, type LineShape } from './wrapped-lines';

/** The span covers the words, without indentation, bullet and trailing spaces. */
interface Line extends Span, LineShape {
  /** Indentation and the marks of quoted mail. */
  margin: string;
  bullet: string;
  lineEnd: string;
}

const BULLET = String.raw`(?:[-*+•◦▪‣·–—]|#{1,6}|\d{1,3}(?:\.\d{1,3}){0,5}[.)]|\d{1,3}(?:\.\d{1,3}){2,5}|\(?(?:[a-z]|[ivx]{1,5})\)|\(\d{1,3}\)|[a-z]\.)[ \t]+(?:\[[ xX]\][ \t]+)?`;
const LINE = /([^\r\n]+)(\r\n?|\n|$)/g;
const LINE_START = new RegExp(String.raw`^([\s>]*)(${BULLET})?`);
const STARTS_WITH_BULLET = new RegExp(`^(?:${BULLET}|>)`);

const FULL_LINE = 55;

const SYNTAX: Syntax = {
  escape: (text) => text,
  canStartLine: (word) => !STARTS_WITH_BULLET.test(`${word} `),
};

export const plainText: Format = {
  name: 'text',
  extensions: ['.txt', '.text'],
  takesTags: true,
  parse(content) {
    checkSize(content.length);
    const untagged = untag(content, findTagTokens(content));
    const blocks: PlacedBlock<Draft>[][] = [];
    for (const lines of findBlocks(untagged.text)) {
      const wrapped = findWrappedLines(lines);
      let first = 0;
      lines.forEach((last, index) => {
        if (wrapped[index]) return;
        const { start, margin, bullet } = lines[first] ?? last;
        const origin = start - bullet.length - margin.length;
        const paragraph = readParagraph(untagged.text.slice(origin, last.end), bullet.length);
        blocks.push(placeBlocks(paragraph, origin));
        first = index + 1;
      });
    }
    return buildFromBlocks(untagged, blocks.flat());
  },
};

/** Whole lines, of which only the first can have a bullet. */
const readParagraph = cachePartReader((text, bulletLength: number) => {
  const lines = Array.from(text.matchAll(LINE), (match) =>
    toLine(match, () => match.index === 0 && bulletLength > 0),
  );
  return readBlocks(text, [toDraft(text, lines)]);
});

/** A blank line, a rule, a bullet or another depth of quotation starts a new block. */
function* findBlocks(content: string): Generator<Line[]> {
  let block: Line[] = [];
  let end = 0;
  for (const match of content.matchAll(LINE)) {
    if (match.index > end) {
      yield block;
      block = [];
    }
    end = match.index + match[0].length;
    const line = toLine(match, (margin, mark) => !continuesSentence(block, margin, mark));
    const isBlank = !/[\p{L}\d]/u.test(line.text);
    const previous = block.at(-1);
    if (previous && (isBlank || line.bullet || depthOf(previous.margin) !== depthOf(line.margin))) {
      yield block;
      block = [];
    }
    if (!isBlank) block.push(line);
  }
  yield block;
}

function toLine(match: RegExpExecArray, isBullet: (margin: string, mark: string) => boolean): Line {
  const [, whole = '', lineEnd = ''] = match;
  const [, margin = '', mark = ''] = LINE_START.exec(whole) ?? [];
  const bullet = mark && isBullet(margin, mark) ? mark : '';
  const indent = margin.length + bullet.length;
  const text = whole.slice(indent).trimEnd();
  const start = match.index + indent;
  const width = indent + text.length;
  return { start, end: start + text.length, text, width, margin, bullet, lineEnd };
}

/** Wrapping can put a dash, a "(b)" or the number that ends a sentence at the start of a line. */
function continuesSentence(block: Line[], margin: string, mark: string): boolean {
  const [first, last] = [block[0], block.at(-1)];
  if (!first || !last || first.bullet || last.margin !== margin) return false;
  const startsList = /^(?:[-*+•◦▪‣·#]|[1a][.)])/.test(mark);
  return !startsList && last.width >= FULL_LINE && /[\p{L},]$/u.test(last.text.slice(-2));
}

function depthOf(margin: string): number {
  return margin.split('>').length;
}

function toDraft(content: string, lines: Line[]): Draft {
  const [first, second] = lines;
  const pieces = lines.flatMap((line, index): Piece[] => {
    const words = textPiece(content, line.start, line.end);
    const next = lines[index + 1];
    if (!next) return [words];
    const joint = /\p{L}-$/u.test(line.text.slice(-3)) ? '' : ' ';
    return [words, { kind: 'text', start: line.end, end: next.start, text: joint }];
  });
  const wrapping = first &&
    second && {
      width: wrapWidth(lines),
      column: first.width - first.text.length,
      lineBreak: first.lineEnd + second.margin,
    };
  return {
    block: first?.bullet ? 'list-item' : first?.margin.includes('>') ? 'quote' : 'paragraph',
    pieces,
    render: (target) => layOut(target, SYNTAX, wrapping),
  };
}
