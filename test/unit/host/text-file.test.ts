import assert from 'node:assert/strict';
import { mkdtemp, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { MAX_FILE_BYTES } from '../../../src/core/formats/limits';
import { decodeText, encodeText, readTextFile } from '../../../src/host/text-file';

const WESTERN = 'The café’s owner, Zoë, paid £5 — “too much”.\r\n';

describe('text files', () => {
  const saved: [string, boolean, string][] = [
    ['utf-8', false, `${WESTERN}Ștefan 😀`],
    ['utf-8', true, WESTERN],
    ['utf-8', false, ''],
    ['utf-16le', true, WESTERN],
    ['utf-16be', true, WESTERN],
    ['utf-16le', false, WESTERN],
    ['utf-16be', false, WESTERN],
    ['utf-32le', true, WESTERN],
    ['windows-1252', false, WESTERN],
    ['windows-1252', false, 'The teacher’s here.'],
    ['windows-1252', false, 'Señor Muñoz met Françoise in São Paulo.'],
    [
      'windows-1250',
      false,
      'The teacher, Mr Wałęsa, and the nurse from Dąbrowa came late to the meeting today.',
    ],
    [
      'windows-1250',
      false,
      'The teacher, Ştefan Mureşan, came from Constanţa to the meeting with the other staff.',
    ],
    [
      'windows-1251',
      false,
      'Учитель пришёл в школу рано утром и открыл все окна в большом классе.',
    ],
    ['macintosh', false, 'The teacher’s café is “closed” today, and she is not here.'],
  ];
  for (const [name, bom, content] of saved) {
    it(`reads and keeps ${name}${bom ? ' with a BOM' : ''}: ${content.slice(0, 24)}`, () => {
      const bytes = iconv.encode(content, name, { addBOM: bom });
      const file = decodeText(bytes);
      assert.deepEqual(file, { content, encoding: { name, bom } });
      assert.deepEqual(encodeText(content, file.encoding), { bytes });
    });
  }

  it('trusts the bytes over a mark of the wrong byte order', () => {
    const bytes = Buffer.concat([Buffer.from([0xfe, 0xff]), Buffer.from(WESTERN, 'utf16le')]);
    assert.equal(decodeText(bytes).content, WESTERN);
  });

  it('writes UTF-8, and says so, when the code page cannot hold Romanian', () => {
    const { bytes, notice } = encodeText('Școală', { name: 'windows-1250', bom: false });
    assert.equal(Buffer.from(bytes).toString(), 'Școală');
    assert.match(notice ?? '', /windows-1250, which cannot hold Ș, .* UTF-8/);
  });

  for (const name of ['utf-16le', 'utf-16be']) {
    it(`adds a mark to ${name} that could not be read without one`, () => {
      const content = 'मैं घर जाती हूँ।';
      const { bytes } = encodeText(content, { name, bom: false });
      assert.deepEqual(decodeText(bytes), { content, encoding: { name, bom: true } });
    });
  }

  it('refuses binary data', () => {
    const noise = Array.from({ length: 2000 }, (_, index) => 1 + ((index * 7919) % 255));
    for (const bytes of ['PK\x03\x04\x14\0\0\0', '%PDF-1.7\n', '\0'.repeat(64), noise]) {
      assert.throws(() => decodeText(Buffer.from(bytes)), /binary data/);
    }
  });

  it('names the line of damaged text', () => {
    assert.throws(() => decodeText(Buffer.from('One.\nTw\0o.')), /Line 2 has a NUL/);
    const damaged = Buffer.concat([Buffer.from('Zoë\nȘtefan\n'), Buffer.from([0xc8])]);
    assert.throws(() => decodeText(damaged), /Line 3 .* utf-8/);
    assert.throws(
      () => decodeText(Buffer.from('\uFEFFa\nbc', 'utf16le').subarray(0, -1)),
      /Line 2/,
    );
  });

  it('names the file and the cause when it cannot read one', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'genus-'));
    try {
      const path = join(folder, 'școală mare.txt');
      await assert.rejects(readTextFile(path), /școală mare\.txt: there is no such file/);
      await assert.rejects(readTextFile(folder), /it is a folder/);
      await writeFile(path, 'Hello');
      assert.equal((await readTextFile(path)).content, 'Hello');
      await truncate(path, MAX_FILE_BYTES + 1);
      await assert.rejects(readTextFile(path), { name: 'InputError', message: /limit of 50 MB/ });
    } finally {
      await rm(folder, { recursive: true });
    }
  });
});
