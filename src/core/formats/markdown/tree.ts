import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import type { Span } from '../../text/span';
import { checkNesting } from '../limits';
import { parseWithShortParagraphs } from './long-paragraphs';

const GFM = gfm();
// The transforms only find more bare links, and the nodes they make have no offsets.
const mdastExtensions = gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] }));

/** The parser stops at every letter to look for a bare address, which most parts cannot hold. */
const MAY_HOLD_ADDRESS = /@|www\.|https?:/i;
const GFM_WITHOUT_ADDRESSES = {
  ...GFM,
  text: Object.fromEntries(
    Object.entries(GFM.text ?? {}).filter(([code]) => '[]~'.includes(String.fromCharCode(+code))),
  ),
};

export function parseTree(text: string): Root {
  checkNestingOfLines(text);
  const extensions = [MAY_HOLD_ADDRESS.test(text) ? GFM : GFM_WITHOUT_ADDRESSES];
  // The parser drops a leading byte order mark, which would shift every offset.
  const tree = parseWithShortParagraphs(text.replace(/^\uFEFF/, ' '), (shown) =>
    fromMarkdown(shown, { extensions, mdastExtensions }),
  );
  for (const { depth } of descendants(tree)) checkNesting(depth);
  return tree;
}

/** Refuses before parsing, because the parser's time grows with the square of the depth. */
function checkNestingOfLines(text: string): void {
  for (const { 0: prefix, index } of text.matchAll(/^[ \t>*+\d.)-]{200,}/gm)) {
    const isRule = !/[^ \t*-]/.test(prefix) && !/\S/.test(text[index + prefix.length] ?? '');
    if (!isRule) checkNesting(prefix.match(/>|[*+.)-][ \t]/g)?.length ?? 0);
  }
}

/** Every node, parents first. Only markup that the author wrote counts towards the depth. */
export function* descendants(root: Nodes): Generator<{ node: Nodes; depth: number }> {
  const stack = [{ node: root, depth: 0 }];
  for (let top; (top = stack.pop());) {
    yield top;
    if (!('children' in top.node)) continue;
    for (const node of top.node.children.toReversed()) {
      const nests = 'children' in node && node.type !== 'listItem' && node.type !== 'paragraph';
      stack.push({ node, depth: top.depth + Number(nests) });
    }
  }
}

export function spanOf({ position }: Nodes): Span {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

/** From the start of a node's first child to the end of its last. */
export function innerSpanOf(node: Nodes): Span | undefined {
  const children = 'children' in node ? node.children : [];
  const [first, last] = [children[0], children.at(-1)];
  return first && last && { start: spanOf(first).start, end: spanOf(last).end };
}
