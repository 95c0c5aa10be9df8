import type { Heading, Nodes, Paragraph, Root, TableCell } from 'mdast';
import { sliceSpan } from '../../text/span';
import type { Draft } from '../draft';
import { readHtmlBlock } from './html';
import { inlinePieces } from './inline';
import { arrangeLines } from './lines';
import { readLinkTarget } from './links';
import type { MarkdownOptions, Page, Scope } from './page';
import { renderInline } from './render';
import { descendants, innerSpanOf, spanOf } from './tree';

/** MDX and display mathematics, which CommonMark takes for paragraphs. */
const NOT_PROSE =
  /^(?:import\s+(?:['"{*]|[\w$]+(?:,|\s+from\s+['"]))|export\s+(?:const|let|var|default|function|class|async|[{*])|\{\/\*|\$\$[^$]*(?:\$\$)?$)/;
const JSX = /^<[A-Z][\w.]*(?:\s+[\w-]+=|\s*[\r\n])/;
/** An id that the author gave a heading, such as `{#id}` or `[[id]]`. */
const HEADING_ID = /\s*(?:\{[#:/][^{}]*\}|\[\[[\w-]+\]\])$/;

export function readPage(text: string, tree: Root): Page {
  const page: Page = { text, drafts: [], headings: [], fragments: [] };
  readBlock(tree, { page, quotes: 0, inTable: false }, 'paragraph');
  return page;
}

function readBlock(node: Nodes, scope: Scope, block: Draft['block']): void {
  const readChildren = (inner: Scope, kind: Draft['block']) => {
    if ('children' in node) for (const child of node.children) readBlock(child, inner, kind);
  };
  switch (node.type) {
    case 'blockquote':
      return readChildren({ ...scope, quotes: scope.quotes + 1 }, 'quote');
    case 'listItem':
      return readChildren(scope, 'list-item');
    case 'paragraph':
      return isCode(node, scope) ? undefined : readInlineBlock(node, scope, block);
    case 'heading':
      return readInlineBlock(node, scope, 'heading');
    case 'tableCell':
      return readInlineBlock(node, { ...scope, inTable: true }, 'cell');
    case 'html':
      return readHtmlBlock(scope, spanOf(node), block);
    case 'definition':
      return readLinkTarget(scope, node, spanOf(node));
    default:
      return readChildren(scope, block);
  }
}

function isCode(node: Paragraph, { page }: Scope): boolean {
  const source = sliceSpan(page.text, spanOf(node));
  return NOT_PROSE.test(source) || (JSX.test(source) && node.children[0]?.type === 'text');
}

function readInlineBlock(
  node: Paragraph | Heading | TableCell,
  scope: Scope,
  block: Draft['block'],
): void {
  const { page } = scope;
  const span = innerSpanOf(node);
  if (!span) return;
  if (node.type === 'heading' && node.children.at(-1)?.type === 'text') {
    const tail = page.text.slice(Math.max(span.start, span.end - 200), span.end);
    span.end -= HEADING_ID.exec(tail)?.[0].length ?? 0;
  }
  const { pieces, wrapping } = arrangeLines(scope, inlinePieces(scope, node.children, span));
  const { inTable } = scope;
  const followsBar = inTable && page.text.slice(spanOf(node).start, span.start).includes('|');
  const draft: Draft = {
    block,
    pieces,
    render: (target, { labels }: MarkdownOptions) =>
      renderInline(target, { inTable, followsBar, labels }, block, wrapping),
  };
  page.drafts.push(draft);
  if (node.type === 'heading') page.headings.push({ draft, title: titleOf(node) });
}

function titleOf(heading: Heading): string {
  return Array.from(descendants(heading), ({ node }) =>
    node.type === 'text' || node.type === 'inlineCode' ? node.value : '',
  ).join('');
}
