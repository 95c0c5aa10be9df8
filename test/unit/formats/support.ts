import assert from 'node:assert/strict';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { frontmatterFromMarkdown } from 'mdast-util-frontmatter';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { frontmatter } from 'micromark-extension-frontmatter';
import { gfm } from 'micromark-extension-gfm';
import { formatNamed } from '../../../src/core/formats';
import type { Segment, SourceDocument } from '../../../src/core/formats/segment';
import { ATOM, type RichText } from '../../../src/core/text/rich-text';

export const parseText = (content: string) => formatNamed('text').parse(content);
export const parseMarkdown = (content: string) => formatNamed('markdown').parse(content);

/** Each segment's text, with atoms as `⟦source⟧`. */
export function shown({ segments }: SourceDocument): string[] {
  return segments.map(({ text, atoms }) => {
    let index = 0;
    return text.replaceAll(ATOM, () => `⟦${atoms[index++]?.source}⟧`);
  });
}

/** Changes every word, and moves the markup along with it. */
export function mapWords(prose: RichText, change: (word: string) => string): RichText {
  const edges = [0, ...prose.wrappers.flatMap(({ start, end }) => [start, end]), prose.text.length];
  const moved = new Map<number, number>();
  let [text, done] = ['', 0];
  for (const edge of edges.sort((a, b) => a - b)) {
    text += prose.text.slice(done, edge).replace(/\p{L}+/gu, change);
    moved.set((done = edge), text.length);
  }
  const wrappers = prose.wrappers.map((each) => ({
    ...each,
    start: moved.get(each.start) ?? 0,
    end: moved.get(each.end) ?? 0,
  }));
  return { text, atoms: prose.atoms, wrappers };
}

export function writeWith(document: SourceDocument, translate: (segment: Segment) => RichText) {
  return document.write(new Map(document.segments.map((each) => [each.id, translate(each)])));
}

export function inCapitals(document: SourceDocument): string {
  return writeWith(document, (segment) => mapWords(segment, (word) => word.toUpperCase()));
}

/** Longer words with Romanian letters, as a translation has. */
export function pseudoTranslated(document: SourceDocument): string {
  return writeWith(document, (segment) => mapWords(segment, (word) => `${word}ăț`));
}

/** The library's own reading of a whole file. */
export function referenceTree(content: string): Nodes {
  return fromMarkdown(content, {
    extensions: [gfm(), frontmatter()],
    mdastExtensions: [gfmFromMarkdown(), frontmatterFromMarkdown()],
  });
}

/** A Markdown tree without its prose, and without what follows from the prose. */
export function structureOf(content: string): unknown {
  const strip = (node: Nodes): unknown => {
    const kept = Object.entries(node).filter(
      ([key, value]) =>
        !['position', 'children', 'alt', 'title', 'referenceType', 'label', 'data'].includes(key) &&
        !(key === 'url' && String(value).startsWith('#')),
    );
    if (node.type === 'html') return node.value.match(/<\/?[A-Za-z][\w-]*/g);
    const children = 'children' in node ? node.children : [];
    return [Object.fromEntries(kept), children.filter(({ type }) => type !== 'text').map(strip)];
  };
  return strip(referenceTree(content));
}

export function firstSegment({ segments: [first] }: SourceDocument): Segment {
  assert.ok(first, 'The document has no segment.');
  return first;
}
