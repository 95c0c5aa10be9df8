import type { Root } from 'mdast';
import { cachePartReader } from '../part-cache';
import { labelsDefinedIn, labelsUsedIn } from './labels';
import { parseTree, spanOf } from './tree';

// The parser is slow, takes a hundred times a text's size in memory, and needs quadratic time for
// long lists. So a file is read in parts, and an edit costs only the part that it is in.

const BEFORE_BODY =
  /^\uFEFF?(?:(---|\+\+\+)[ \t]*(?:\r\n?|\n)(?:[^]*?[\r\n])??\1[ \t]*(?=[\r\n]|$))?/;
/** The line end before an unindented list item, or before any unindented line after a blank one. */
const BOUNDARY = /[\r\n](?:(?=((?:[-*+]|\d{1,9}[.)]) )[^\s*-])|(?<=\n\r?\n|\r\r)(?=\S))/g;
const SMALLEST_PART = 200;
const LARGE_PART = 2000;

export interface Part<Result> {
  /** Where the text that was read would start in the file. The result's offsets count from there. */
  origin: number;
  result: Result;
}

/**
 * Gives what `read` makes of each part of a file after its front matter, and the labels that the
 * file defines. A long list may come as several. The text holds more than the tree does.
 */
export function createPartsReader<Result>(
  read: (text: string, tree: Root) => Result,
): (file: string) => { parts: Part<Result>[]; labels: Set<string> } {
  const readPart = cachePartReader((text, start: number, end: number) => {
    const tree = parseTree(text);
    if (end < text.length && !removeLastBlock(tree, end)) return {};
    tree.children = tree.children.filter((block) => spanOf(block).start >= start);
    const part = { defined: labelsDefinedIn(tree), used: labelsUsedIn(text) };
    return { part: { result: read(text, tree), ...part } };
  });
  return (file) => {
    const readSpan = ({ start, end, probe }: Cut, preamble = '') =>
      readPart(
        preamble + file.slice(start, end) + probe,
        preamble.length,
        preamble.length + end - start,
      ).part;
    const alone = [...findParts(file, readSpan)];
    const labels = new Set(alone.flatMap(({ part }) => part.defined));
    const parts = alone.map(({ cut, part }) => {
      const preamble = definitionsOf(part.used.filter((label) => labels.has(label)));
      const linked = preamble ? readSpan(cut, preamble) : undefined;
      return linked
        ? { origin: cut.start - preamble.length, result: linked.result }
        : { origin: cut.start, result: part.result };
    });
    return { parts, labels };
  };
}

interface Cut {
  start: number;
  end: number;
  /** Stands in for the next part's first line, to show that a block can really start there. */
  probe: string;
}

function* findParts<T>(file: string, tryToRead: (cut: Cut) => T | undefined) {
  let start = BEFORE_BODY.exec(file)?.[0].length ?? 0;
  let least = SMALLEST_PART;
  for (const { index, 1: marker = '' } of file.matchAll(BOUNDARY)) {
    const end = index + 1;
    // The words at a boundary choose it, so that the same ones are chosen after an edit above.
    const isChosen = !marker || (file.charCodeAt(end + 7) + file.charCodeAt(end + 12)) % 3 === 0;
    if (end - start < (isChosen ? least : Math.max(least, LARGE_PART))) continue;
    const cut = { start, end, probe: `${marker}x` };
    const part = tryToRead(cut);
    if (part) {
      yield { cut, part };
      [start, least] = [end, SMALLEST_PART];
    } else least = 2 * (end - start);
  }
  const cut = { start, end: file.length, probe: '' };
  const part = tryToRead(cut);
  if (part) yield { cut, part };
}

/** Only if it, or the last item of its list, starts at the offset. */
function removeLastBlock(tree: Root, offset: number): boolean {
  const last = tree.children.at(-1);
  const block = (last?.type === 'list' ? last : tree).children.pop();
  return block !== undefined && spanOf(block).start === offset;
}

/** Brackets make a link only if their label is defined, maybe in another part. */
function definitionsOf(labels: readonly string[]): string {
  return labels.length > 0 ? `${labels.map((each) => `[${each}]: x\n\n`).join('')}***\n\n` : '';
}
