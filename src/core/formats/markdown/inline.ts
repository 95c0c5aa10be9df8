import type { Link, LinkReference, PhrasingContent } from 'mdast';
import type { Atom } from '../../text/rich-text';
import { sliceSpan, type Span } from '../../text/span';
import type { Piece } from '../draft';
import { htmlPiece } from './html';
import { portableClose, readImage, readLinkTarget } from './links';
import type { Scope } from './page';
import { afterMargin, textPieces } from './text-pieces';
import { innerSpanOf, spanOf } from './tree';

const STYLES = { emphasis: 'emphasis', strong: 'strong', delete: 'strike' } as const;

/** The pieces of a span that holds these nodes. Text is read from the source, for its offsets. */
export function inlinePieces(scope: Scope, nodes: PhrasingContent[], span: Span): Piece[] {
  const parts: Piece[][] = [];
  let start = span.start;
  for (const node of nodes) {
    if (node.type === 'text') continue;
    const pieces = markupPieces(scope, node);
    parts.push(textPieces(scope, { start, end: spanOf(node).start }, 'markdown'), pieces);
    start = pieces.at(-1)?.end ?? start;
  }
  parts.push(textPieces(scope, { start, end: span.end }, 'markdown'));
  return parts.flat();
}

function markupPieces(scope: Scope, node: PhrasingContent): Piece[] {
  const span = spanOf(node);
  const source = sliceSpan(scope.page.text, span);
  const atom = (role: Atom['role'], display: string, end = span.end): Piece[] => [
    { kind: 'atom', start: span.start, end, role, display },
  ];
  switch (node.type) {
    case 'emphasis':
    case 'strong':
    case 'delete': {
      const inner = innerSpanOf(node) ?? span;
      const name = `*${node.type}`;
      return [
        { kind: 'open', start: span.start, end: inner.start, name, style: STYLES[node.type] },
        ...inlinePieces(scope, node.children, inner),
        { kind: 'close', start: inner.end, end: span.end, name },
      ];
    }
    case 'link':
    case 'linkReference':
      return source.startsWith('[')
        ? linkPieces(scope, node)
        : atom('word', source.replace(/^<|>$/g, ''));
    case 'image':
    case 'imageReference':
      readImage(scope, node);
      return atom('word', node.alt ?? '');
    case 'inlineCode':
      return atom('word', node.value);
    case 'break':
      return atom('break', '\n', afterMargin(scope, span.end));
    case 'html':
      return [htmlPiece(scope, span)];
    default:
      return atom('decoration', source);
  }
}

function linkPieces(scope: Scope, node: Link | LinkReference): Piece[] {
  const { text } = scope.page;
  const { start, end } = spanOf(node);
  const inner = { start: start + 1, end: text.indexOf(']', innerSpanOf(node)?.end ?? start) };
  if (node.type === 'link') readLinkTarget(scope, node, { start: inner.end, end });
  const portable = portableClose(scope, node, inner);
  return [
    { kind: 'open', start, end: inner.start, name: '*link', style: 'link' },
    ...inlinePieces(scope, node.children, inner),
    { kind: 'close', start: inner.end, end, name: '*link', portable },
  ];
}
