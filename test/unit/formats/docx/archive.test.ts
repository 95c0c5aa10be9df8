import assert from 'node:assert/strict';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { inCapitals, shown, writeWith } from '../support';
import { archiveOf, open, paragraph, part, run } from './support';

const text = (words: string) => paragraph(run(words));

/** Changes the unpacked size that the first member's two headers give. */
function withDeclaredSize(archive: Uint8Array, size: number): Buffer {
  const bytes = Buffer.from(archive);
  bytes.writeUInt32LE(size, 22);
  bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
  return bytes;
}

function renamed(archive: Uint8Array, from: string, to: string): Buffer {
  return Buffer.from(Buffer.from(archive).toString('latin1').replaceAll(from, to), 'latin1');
}

describe('Word files', () => {
  const strict = 'http://purl.oclc.org/ooxml/wordprocessingml/main';
  const bytes = archiveOf(text('Body'), {
    'word/header1.xml': Buffer.from(`\uFEFF${part('hdr', text('Head'))}`, 'utf16le'),
    'word/endnotes.xml': `\uFEFF${part('endnotes', text('End'), strict)}`,
    'word/charts/chart1.xml': part(
      'chartSpace',
      '<w:p><w:r><w:rPr lang="en-US"/><w:t>Sales</w:t></w:r></w:p>',
      'http://schemas.openxmlformats.org/drawingml/2006/main',
    ),
    'word/footer1.xml': part('ftr', text('1')),
    'word/media/ș.png': new Uint8Array([0, 255, 1]),
  });

  it('reads every part, and gives an untranslated file back as it was', async () => {
    const { file, document } = await open(bytes);
    assert.deepEqual(shown(document), ['Body', 'End', 'Head', 'Sales']);
    assert.deepEqual((await file.toBytes(writeWith(document, (each) => each))).bytes, bytes);
  });

  it('refuses a member without a name, which could not be written again', async () => {
    const nameless = archiveOf(text('Body'), { '': 'a' });
    await assert.rejects(open(nameless), /not a sound zip archive: a member has no name/);
  });

  it('keeps the other members, their order and each encoding', async () => {
    const { file, document } = await open(bytes);
    const written = (await file.toBytes(inCapitals(document))).bytes;
    const [before, after] = [unzipSync(bytes), unzipSync(written)];
    assert.deepEqual(Object.keys(after), Object.keys(before));
    for (const name of ['word/footer1.xml', 'word/media/ș.png'])
      assert.deepEqual(after[name], before[name]);
    assert.deepEqual([...(after['word/header1.xml'] ?? [])].slice(0, 2), [0xff, 0xfe]);
    assert.match(
      strFromU8(after['word/charts/chart1.xml'] ?? bytes),
      /<w:rPr lang="en-US"\/><w:t>SALES/,
    );
    assert.deepEqual(shown((await open(written)).document), ['BODY', 'END', 'HEAD', 'SALES']);
  });

  it('writes a file that stores a member twice', async () => {
    const two = archiveOf(text('Old'), { 'word/documenT.xml': part('document', text('New')) });
    const { file, document } = await open(renamed(two, 'documenT', 'document'));
    const written = (await file.toBytes(inCapitals(document))).bytes;
    assert.deepEqual(shown((await open(written)).document), ['NEW']);
  });

  const refused: [string, Uint8Array, RegExp][] = [
    ['text', strToU8('Hello'), /not a sound zip/],
    ['a cut file', bytes.subarray(0, 200), /not a sound zip/],
    ['another archive', zipSync({ 'a.txt': strToU8('a') }), /no Word document/],
    ['an old or encrypted file', new Uint8Array([0xd0, 0xcf, 0x11, 0xe0]), /password/],
    [
      'a damaged part',
      archiveOf(text('a'), { 'word/footer1.xml': part('ftr', '\n<w:p>') }),
      /footer1.xml is damaged. Line 2/,
    ],
    ['an archive over the limit', withDeclaredSize(bytes, 201 * 2 ** 20), /limit of 200 MB/],
    ['an archive that understates its size', withDeclaredSize(bytes, 10), /not a sound zip/],
  ];
  for (const [name, data, message] of refused) {
    it(`refuses ${name}`, () => assert.rejects(open(data), { name: 'InputError', message }));
  }
});
