import iconv from 'iconv-lite';
import type { Span } from '../core/text/span';

const XML_DECLARATION = /^\s*<\?xml\s[^>]{0,100}?encoding\s*=\s*["']([\w.:-]+)/d;
const META_CHARSET = /<meta\s[^<>]{0,200}?charset\s*=\s*["']?([\w.:-]+)/dgi;
const PO_CHARSET =
  /^\s{0,20}(?:msgstr\s+)?".{0,500}?Content-Type:[^\n]{0,40}?charset=([\w.:-]+)/dim;
const HEAD_LENGTH = 65536;

/** Where an XML, HTML or PO file names its encoding. XHTML may do so twice. */
export function findDeclarations(content: string): Span[] {
  const head = content.slice(0, HEAD_LENGTH);
  const matches = /^\s*</.test(head)
    ? [XML_DECLARATION.exec(head), ...withoutComments(head).matchAll(META_CHARSET)]
    : [PO_CHARSET.exec(head)];
  return matches.flatMap((match) => {
    const [start, end] = match?.indices?.[1] ?? [];
    return start === undefined || end === undefined ? [] : [{ start, end }];
  });
}

function withoutComments(markup: string): string {
  return markup.replace(/<!(?:--[^]*?(?:-->|$)|\[CDATA\[[^]*?(?:\]\]>|$))/g, (comment) =>
    ' '.repeat(comment.length),
  );
}

/** The encoding that a file declares, if it is known and the declaration could be read in it. */
export function declaredEncoding(content: string): string | undefined {
  const [first] = findDeclarations(content);
  const name = first && content.slice(first.start, first.end).toLowerCase();
  if (!name || !iconv.encodingExists(name)) return undefined;
  if (iconv.encode('<a>', name).toString('latin1') !== '<a>') return undefined;
  return name === 'utf8' ? 'utf-8' : name;
}
