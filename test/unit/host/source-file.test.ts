import assert from 'node:assert/strict';
import iconv from 'iconv-lite';
import { plainText } from '../../../src/core/formats/plain-text';
import { xliff } from '../../../src/core/formats/xliff';
import { decodeSource } from '../../../src/host/source-file';

const FILES: Record<string, (encoding: string) => string> = {
  XML: (encoding) => `<?xml version="1.0" encoding='${encoding}'?><a>€</a>`,
  HTML: (encoding) => `<!-- <meta charset="koi8-r"> --><meta charset=${encoding}><p>€`,
  PO: (encoding) => `msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=${encoding}\\n"\n# €`,
};

describe('source files', () => {
  it('come back as they were if nothing changed, even with a wrong byte order mark', async () => {
    const bytes = Buffer.from('\uFFFESome plain words.', 'utf16le');
    const source = await decodeSource(bytes, plainText);
    assert.deepEqual(await source.toBytes('Some plain words.'), { bytes });
  });

  for (const [name, file] of Object.entries(FILES)) {
    it(`trusts the declaration of ${name}, and changes it only with the encoding`, async () => {
      const bytes = iconv.encode(file('ISO-8859-15'), 'iso-8859-15');
      const source = await decodeSource(bytes, xliff);
      assert.equal(source.content, file('ISO-8859-15'));
      assert.deepEqual(await source.toBytes(source.content), { bytes });
      const changed = await source.toBytes(`${source.content}ș`);
      assert.equal(Buffer.from(changed.bytes).toString(), `${file('UTF-8')}ș`);
      assert.match(changed.notice ?? '', /cannot hold ș/);
    });
  }

  it('believes the bytes of a file that was saved again in another encoding', async () => {
    const resaved = [
      ['windows-1252', 'utf-8'],
      ['UTF-8', 'utf-16le'],
      ['UTF-16', 'utf-8'],
      ['UTF-8', 'windows-1252'],
    ] as const;
    for (const [declared, real] of resaved) {
      const content = `<?xml version="1.0" encoding="${declared}"?><a>The café</a>`;
      assert.equal((await decodeSource(iconv.encode(content, real), xliff)).content, content);
    }
  });

  it('mends a false declaration once the text has changed', async () => {
    const file = (encoding: string, text: string) =>
      `<?xml version="1.0" encoding="${encoding}"?><a>${text}</a>`;
    const source = await decodeSource(Buffer.from(file('ISO-8859-1', 'é')), xliff);
    const written = async (text: string) =>
      Buffer.from((await source.toBytes(file('ISO-8859-1', text))).bytes).toString();
    assert.deepEqual(
      [await written('é'), await written('ș')],
      [file('ISO-8859-1', 'é'), file('UTF-8', 'ș')],
    );
  });

  it('takes a declaration in prose for text', async () => {
    const content = '<?xml version="1.0" encoding="US-ASCII"?> starts a file.';
    const source = await decodeSource(Buffer.from(content), plainText);
    assert.deepEqual(await source.toBytes(`${content}ș`), { bytes: Buffer.from(`${content}ș`) });
  });
});
