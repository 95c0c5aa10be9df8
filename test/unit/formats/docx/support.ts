import { strToU8, zipSync } from 'fflate';
import { docx } from '../../../../src/core/formats/docx';
import { decodeSource } from '../../../../src/host/source-file';

const WORD = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';

export const part = (root: string, xml: string, namespace = WORD) =>
  `<w:${root} xmlns:w="${namespace}">${xml}</w:${root}>`;
export const run = (text: string, properties = '') =>
  `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}<w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (...content: string[]) => `<w:p>${content.join('')}</w:p>`;

export function archiveOf(
  body: string,
  others: Record<string, string | Uint8Array> = {},
): Uint8Array {
  const members = { 'word/document.xml': part('document', `<w:body>${body}</w:body>`), ...others };
  return zipSync(
    Object.fromEntries(
      Object.entries(members).map(([name, data]) => [
        name,
        typeof data === 'string' ? strToU8(data) : data,
      ]),
    ),
  );
}

export async function open(bytes: Uint8Array) {
  const file = await decodeSource(bytes, docx);
  return { file, document: docx.parse(file.content) };
}

export function bodyOf(content: string): string {
  return /<w:body>([^]*)<\/w:body>/.exec(content)?.[1] ?? '';
}
