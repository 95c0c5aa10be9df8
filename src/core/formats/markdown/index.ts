import { buildDocument } from '../document';
import { checkSize } from '../limits';
import type { Format } from '../segment';
import { untag } from '../tags/untag';
import { retargetAnchors } from './anchors';
import { readBlocks } from './blocks';
import { findTagsOutsideCode } from './code-tags';
import { parseInParts } from './parts';

export const markdown: Format = {
  name: 'markdown',
  extensions: ['.md', '.markdown', '.mdown', '.mkd', '.mdx'],
  takesTags: true,
  parse(content) {
    checkSize(content.length);
    const untagged = untag(content, findTagsOutsideCode(content));
    const page = readBlocks(untagged.text, parseInParts(untagged.text));
    return buildDocument(untagged, page.drafts, (targets) => retargetAnchors(page, targets));
  },
};
