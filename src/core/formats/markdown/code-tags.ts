import type { Root } from 'mdast';
import { countLeading } from '../../text/search';
import { splice, type Span } from '../../text/span';
import { findTagTokens, type TagToken } from '../tags/tokens';
import { descendants, spanOf } from './tree';

const MAY_HOLD_CODE = /`|~~~| {4}|\t|<(?:code|pre|kbd|samp|tt)\b/i;

/** In code, or after a backslash, a tag is plain text. */
export function findTagsOutsideCode(content: string, codeIn: (file: string) => Span[]): TagToken[] {
  const tokens = findTagTokens(content).filter(({ start }) => !isEscaped(content, start));
  if (tokens.length === 0 || !MAY_HOLD_CODE.test(content)) return tokens;
  // As letters, tags keep their offsets and cannot turn a paragraph into a block of HTML.
  const masks = tokens.map(({ start, end }) => ({ start, end, text: 'x'.repeat(end - start) }));
  const code = codeIn(splice(content, masks));
  return tokens.filter(({ start }) => {
    const around = code[countLeading(code, (span) => span.start <= start) - 1];
    return !around || around.end <= start;
  });
}

function isEscaped(content: string, offset: number): boolean {
  let start = offset;
  while (content[start - 1] === '\\') start--;
  return (offset - start) % 2 === 1;
}

export function findCode(text: string, tree: Root): Span[] {
  const code: Span[] = [];
  let opened: number | undefined;
  for (const { node } of descendants(tree)) {
    const span = spanOf(node);
    if (node.type === 'paragraph') opened = undefined;
    if (node.type === 'code' || node.type === 'inlineCode') code.push(span);
    if (node.type !== 'html') continue;
    const html = text.slice(span.start, span.end);
    for (const { 1: closes, index } of html.matchAll(/<(\/?)(?:code|pre|kbd|samp|tt)\b/gi)) {
      if (closes && opened !== undefined) code.push({ start: opened, end: span.start + index });
      opened = closes ? undefined : (opened ?? span.start + index);
    }
  }
  return code.sort((a, b) => a.start - b.start);
}
