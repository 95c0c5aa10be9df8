import { strToU8, zipSync } from 'fflate';

/** An XLIFF 1.2 file with a unit for each id, on lines of its own. */
export function xliffOf(units: Record<string, [source: string, target?: string]>): string {
  return [
    '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">',
    '<file original="app" source-language="en" datatype="plaintext"><body>',
    ...Object.entries(units).flatMap(([id, [source, target]]) => [
      `<trans-unit id="${id}">`,
      `  <source>${source}</source>`,
      ...(target ? [`  <target>${target}</target>`] : []),
      '</trans-unit>',
    ]),
    '</body></file></xliff>',
  ].join('\n');
}

export function wordFileOf(...paragraphs: string[]): Uint8Array {
  const schemas = 'http://schemas.openxmlformats.org';
  const body = paragraphs.map((text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`).join('');
  return zipSync({
    '[Content_Types].xml': strToU8(
      `<Types xmlns="${schemas}/package/2006/content-types"><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`,
    ),
    '_rels/.rels': strToU8(
      `<Relationships xmlns="${schemas}/package/2006/relationships"><Relationship Id="r1" Type="${schemas}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>`,
    ),
    'word/document.xml': strToU8(
      `<w:document xmlns:w="${schemas}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
    ),
  });
}
