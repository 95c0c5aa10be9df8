import { shiftSpan, type Span } from '../../text/span';
import { placeBlocks, readBlocks } from '../block';
import { buildFromBlocks, type FollowUp } from '../document';
import { checkSize } from '../limits';
import type { Format } from '../segment';
import { untag } from '../tags/untag';
import { retargetAnchors } from './anchors';
import { readPage } from './blocks';
import { findCode, findTagsOutsideCode } from './code-tags';
import type { MarkdownOptions } from './page';
import { createPartsReader } from './parts';

const readParts = createPartsReader((text, tree) => {
  const { drafts, headings, fragments } = readPage(text, tree);
  return { blocks: readBlocks(text, drafts), headings, fragments, code: findCode(text, tree) };
});

export const markdown: Format = {
  name: 'markdown',
  extensions: ['.md', '.markdown', '.mdown', '.mkd', '.mdx'],
  takesTags: true,
  parse(content) {
    checkSize(content.length);
    const untagged = untag(content, findTagsOutsideCode(content, codeIn));
    const { parts, labels } = readParts(untagged.text);
    const placed = parts.map(({ origin, result }) => placeBlocks(result.blocks, origin));
    const followUp: FollowUp = (targets) => {
      const headings = parts.flatMap(({ result }, index) => {
        const own = new Map(placed[index]?.map((each) => [each.prose.draft, targets.get(each)]));
        return result.headings.map(({ draft, title }) => ({ title, target: own.get(draft) }));
      });
      const fragments = parts.flatMap(({ origin, result }) => inFile(result.fragments, origin));
      return retargetAnchors(untagged.text, headings, fragments);
    };
    const document = buildFromBlocks(untagged, placed.flat(), followUp);
    return {
      ...document,
      write(targets, options) {
        const withLabels: MarkdownOptions = { labels, ...options };
        return document.write(targets, withLabels);
      },
    };
  },
};

function codeIn(file: string): Span[] {
  return readParts(file).parts.flatMap(({ origin, result }) => inFile(result.code, origin));
}

function inFile(spans: readonly Span[], origin: number): Span[] {
  return spans.map((span) => shiftSpan(span, origin));
}
