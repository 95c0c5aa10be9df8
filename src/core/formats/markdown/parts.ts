import { LRUCache } from 'lru-cache';
import type { Nodes, Root, RootContent } from 'mdast';
import { descendants, parseTree, spanOf } from './tree';

// The parser is slow, takes a hundred times a text's size in memory, and needs quadratic time for
// long lists. So a page is parsed in parts, and an edit costs only the part that it is in.

const FRONT_MATTER = /^\uFEFF?(---|\+\+\+)[ \t]*(?:\r\n?|\n)(?:[^]*?[\r\n])??\1[ \t]*(?=[\r\n]|$)/;
/** An unindented list item, or any unindented line after a blank one. */
const BOUNDARY = /(?<=[\r\n])(?:((?:[-*+]|\d{1,9}[.)]) )(?=[^\s*-])|(?<=\n\r?\n|\r\r)(?=\S))/g;
const LABEL = /\[((?:[^[\]\\]|\\[^]){1,999})\]/g;
const SMALLEST_PART = 400;
const LARGE_PART = 8000;

const parsed = new LRUCache<string, RootContent[]>({
  maxSize: 1_000_000,
  sizeCalculation: (_, text) => text.length + 1,
});

interface Part {
  start: number;
  end: number;
  /** Stands in for the next part's first line, to show that a block can really start there. */
  probe: string;
  /** As read with no definitions from elsewhere. */
  blocks?: RootContent[];
}

/** The page's tree without its front matter. A long list may come as several. */
export function parseInParts(text: string): Root {
  const parts = [...findParts(text)];
  const labels = new Set<string>();
  for (const part of parts.filter(({ start, end }) => text.slice(start, end).includes(']:'))) {
    for (const block of parsePart(text, part, '')) {
      for (const { node } of descendants(block)) {
        if (node.type === 'definition') labels.add(normalise(node.identifier));
        if (node.type === 'footnoteDefinition') labels.add(normalise(`^${node.identifier}`));
      }
    }
  }
  const children = parts.flatMap((part) => {
    const preamble = definitionsFor(text.slice(part.start, part.end), labels);
    return parsePart(text, part, preamble).flatMap(
      (block) => moved(block, part.start - preamble.length, part) ?? [],
    );
  });
  return { type: 'root', children };
}

function* findParts(text: string): Generator<Part> {
  let start = FRONT_MATTER.exec(text)?.[0].length ?? 0;
  let least = SMALLEST_PART;
  for (const { index: end, 1: marker = '' } of text.matchAll(BOUNDARY)) {
    // The words at a boundary choose it, so that the same ones are chosen after an edit above.
    const isChosen = (text.charCodeAt(end + 3) + text.charCodeAt(end + 7)) % 3 === 0;
    if (end - start < (isChosen ? least : Math.max(least, LARGE_PART))) continue;
    const part = { start, end, probe: `${marker}x` };
    const blocks = parsePart(text, part, '');
    const last = blocks.at(-1);
    const probe = last?.type === 'list' ? last.children.at(-1) : last;
    if (probe && spanOf(probe).start === end - start) {
      yield { ...part, blocks };
      [start, least] = [end, SMALLEST_PART];
    } else least = 2 * (end - start);
  }
  yield { start, end: text.length, probe: '' };
}

function parsePart(text: string, part: Part, preamble: string): RootContent[] {
  if (part.blocks && !preamble) return part.blocks;
  const source = preamble + text.slice(part.start, part.end) + part.probe;
  const blocks = parsed.get(source) ?? parseTree(source).children;
  parsed.set(source, blocks);
  return blocks;
}

/** Brackets make a link only if their label is defined, maybe in another part. */
function definitionsFor(source: string, labels: ReadonlySet<string>): string {
  if (labels.size === 0) return '';
  const used = new Set(Array.from(source.matchAll(LABEL), ([, label = '']) => normalise(label)));
  const definitions = [...used]
    .filter((each) => labels.has(each))
    .map((each) => `[${each}]: x\n\n`);
  return definitions.length > 0 ? `${definitions.join('')}***\n\n` : '';
}

function normalise(label: string): string {
  return label
    .replace(/[\r\n][ \t>]*/g, ' ')
    .replace(/[ \t]+/g, ' ')
    .trim()
    .toLowerCase()
    .toUpperCase();
}

/** A copy with offsets in the whole page; nothing for the preamble and the probe. */
function moved<Node extends Nodes>(node: Node, by: number, part: Part): Node | undefined {
  const { start, end } = spanOf(node);
  if (start + by < part.start || (part.probe && start + by >= part.end)) return undefined;
  const at = (offset: number) => ({ line: 0, column: 0, offset: offset + by });
  const children = 'children' in node && {
    children: node.children.flatMap((child) => moved(child, by, part) ?? []),
  };
  return { ...node, ...children, position: { start: at(start), end: at(end) } };
}
