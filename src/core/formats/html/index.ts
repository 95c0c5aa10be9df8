import type { RichText } from '../../text/rich-text';
import { buildDocument } from '../document';
import { checkSize, errorAt } from '../limits';
import type { Format, FormatRemark, SourceDocument } from '../segment';
import { attributeDrafts, declaredLanguage, languageEdits } from './attributes';
import { findBlocks } from './blocks';
import { blockDrafts } from './drafts';
import type { Page } from './page';
import { scanHtml, type Tag } from './scan';
import { findTemplates, withoutTemplates } from './templates';

const XHTML = /^\s*<\?xml\s|\sxmlns\s*=\s*["']http:\/\/www\.w3\.org\/1999\/xhtml|DTD XHTML/;
const HEAD_LENGTH = 2000;

export const html: Format = {
  name: 'html',
  extensions: ['.html', '.htm', '.xhtml'],
  takesTags: false,
  parse(content) {
    checkSize(content.length);
    const templates = findTemplates(content);
    const masked = withoutTemplates(content, templates);
    const isXml = XHTML.test(content.slice(0, HEAD_LENGTH));
    const page: Page = { content, masked, templates, isXml };
    const items = scanHtml(page);
    const tags = items.filter((item): item is Tag => item.kind === 'start');
    const drafts = [
      ...findBlocks(page, items).flatMap((block) => blockDrafts(page, block)),
      ...tags.flatMap((tag) => attributeDrafts(page, tag)),
    ];
    const document = buildDocument(content, drafts, (_, { language }) =>
      language ? languageEdits(page, tags, language) : [],
    );
    const source = declaredLanguage(tags);
    const unended = items.find(({ kind }) => kind === 'unended');
    return {
      ...document,
      ...(source && { languages: { source } }),
      ...(unended && { review: (targets) => reviewUnended(document, unended.start, targets) }),
    };
  },
};

/** A browser shows nothing after such a tag, so the page is read, but the translator is told. */
function reviewUnended(
  { content, segments }: SourceDocument,
  start: number,
  targets: ReadonlyMap<string, RichText>,
): FormatRemark[] {
  const segment = segments.at(-1)?.id;
  if (segment === undefined || !targets.has(segment)) return [];
  const cause = 'this tag never ends, so nothing after it is translated. Look for a missing quote.';
  return [{ segment, message: errorAt(content, start, cause).message }];
}
