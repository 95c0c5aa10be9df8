import type { Definition, Image, ImageReference, Link, LinkReference } from 'mdast';
import { sliceSpan, type Replacement, type Span } from '../../text/span';
import { layOut } from '../layout';
import { escapeAttribute } from './escape';
import type { Scope } from './page';
import { textPieces } from './text-pieces';
import { spanOf } from './tree';

/** `[words]` and `[words][]` find their address by their words, so new words need the old label. */
export function portableClose(
  scope: Scope,
  node: Link | LinkReference | Image | ImageReference,
  words: Span,
): string | undefined {
  if (!('referenceType' in node) || node.referenceType === 'full') return undefined;
  return `][${sliceSpan(scope.page.text, words)}]`;
}

/** Notes the title, and the address if it points into this page. `span` holds them both. */
export function readLinkTarget(scope: Scope, node: Link | Image | Definition, span: Span): void {
  const source = sliceSpan(scope.page.text, span);
  const fragment = node.url.startsWith('#') && /(?<=\][(:][\s<]{0,9}#)[^\s)>]+/.exec(source);
  if (fragment) {
    const start = span.start + fragment.index;
    scope.page.fragments.push({ start, end: start + fragment[0].length });
  }
  if (!node.title) return;
  const end = (node.type === 'definition' ? source : source.slice(0, -1)).trimEnd().length - 1;
  const closer = source[end] ?? '';
  if (!`"')`.includes(closer)) return;
  let start = end;
  do start = source.lastIndexOf(closer === ')' ? '(' : closer, start - 1);
  while (start > 0 && source[start - 1] === '\\');
  const title = { start: span.start + start + 1, end: span.start + end };
  if (start > 0) addAttribute(scope, title, closer === ')' ? '()' : closer);
}

export function readImage(scope: Scope, node: Image | ImageReference): void {
  const { text } = scope.page;
  const span = spanOf(node);
  const alt = { start: span.start + 2, end: closingBracket(text, span) };
  if (node.type === 'image') readLinkTarget(scope, node, { start: alt.end, end: span.end });
  // Markup in a description is rare, and safest left as it is.
  if (/[[*`<]|(?:^|\s)_/.test(sliceSpan(text, alt).replace(/\\./g, ''))) return;
  const label = portableClose(scope, node, alt);
  addAttribute(
    scope,
    alt,
    '[]*_~`<',
    label ? { start: alt.end, end: span.end, text: label } : undefined,
  );
}

function closingBracket(text: string, span: Span): number {
  for (let offset = span.start + 2, depth = 1; offset < span.end; offset++) {
    if (text[offset] === '\\') offset++;
    else if (text[offset] === '[') depth++;
    else if (text[offset] === ']' && --depth === 0) return offset;
  }
  return span.end;
}

function addAttribute(scope: Scope, span: Span, special: string, close?: Replacement): void {
  const escape = (text: string) => escapeAttribute(text, special + (scope.inTable ? '|' : ''));
  scope.page.drafts.push({
    block: 'attribute',
    pieces: textPieces(scope, span, 'markdown'),
    render: (target) => layOut(target, { escape }),
    portableClose: close,
  });
}
