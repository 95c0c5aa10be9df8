import { countLeading } from '../../text/search';
import { shiftSpan, sliceSpan, splice, type Replacement, type Span } from '../../text/span';
import { missingMarkup } from '../complete-markup';
import { buildEditedDocument, isSameText, type Translation } from '../document';
import { layOut } from '../layout';
import { withRegion } from '../locale';
import type { Format, FormatRemark } from '../segment';
import { escapeAttribute } from '../xml/edit';
import { readBlocks, type Block } from './blocks';
import { parseParts, unpackParts } from './parts';
import { Styles } from './styles';
import { writeParagraph } from './write';

export const docx: Format = {
  name: 'docx',
  extensions: ['.docx', '.docm', '.dotx'],
  takesTags: false,
  unpack: unpackParts,
  parse(content) {
    const parts = parseParts(content);
    const styles = new Styles(parts.find(({ localName }) => localName === 'styles'));
    const blocks = readBlocks(parts, styles);
    return buildEditedDocument(
      content,
      blocks.filter(({ repeats }) => !repeats),
      {
        edits: (translations, { language }) =>
          writeBlocks(content, blocks, translations, language && withRegion(language)),
        review: (translations) => [...translations].flatMap(([block, each]) => review(block, each)),
      },
    );
  },
};

/** Goes backwards, so that a text box is written before the paragraph that holds it. */
function writeBlocks(
  content: string,
  blocks: readonly Block[],
  translations: ReadonlyMap<Block, Translation>,
  locale?: string,
): Replacement[] {
  const edits: Replacement[] = [];
  for (const block of blocks.toReversed()) {
    const { segment: source, target } = translations.get(block.repeats ?? block) ?? {};
    if (!source || !target || isSameText(source, target)) continue;
    const inner = edits
      .splice(countLeading(edits, ({ start }) => start >= block.span.end))
      .reverse();
    const copy = (span: Span) => {
      const within = inner.slice(
        countLeading(inner, ({ start }) => start < span.start),
        countLeading(inner, ({ start }) => start < span.end),
      );
      return splice(
        sliceSpan(content, span),
        within.map((edit) => ({ ...edit, ...shiftSpan(edit, -span.start) })),
      );
    };
    const fragments = block.paragraph
      ? writeParagraph(content, block.paragraph, { source, target, locale })
      : [layOut(target, { escape: escapeAttribute })];
    edits.push({
      ...block.span,
      text: fragments.map((each) => (typeof each === 'string' ? each : copy(each))).join(''),
    });
  }
  return edits;
}

function review({ isBound, paragraph }: Block, { segment, target }: Translation): FormatRemark[] {
  const { atoms, wrappers } = missingMarkup(segment, target);
  const messages = [
    atoms.some(({ source }) => paragraph?.codes.has(source)) &&
      'A picture, field or note has no place in the target, so it goes at the end.',
    wrappers.length > 0 && 'A link or some formatting has no words in the target.',
    isBound &&
      'Word fills this content control from the document’s data. Check it there after opening.',
  ];
  return messages.flatMap((message) => (message ? [{ segment: segment.id, message }] : []));
}
