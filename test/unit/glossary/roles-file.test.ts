import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readRolesFile } from '../../../src/host/glossary-file';

const ROLE = { english: 'head chef', masculine: 'șef', feminine: 'șefă' };

describe("the file of a user's own roles", () => {
  let folder: string;
  before(() => (folder = mkdtempSync(join(tmpdir(), 'genus-roles-'))));
  after(() => rmSync(folder, { recursive: true }));
  const read = (content: string | Buffer) => {
    writeFileSync(join(folder, 'roles'), content);
    return readRolesFile(join(folder, 'roles'), 'ro');
  };

  const forms = {
    'commas and no header': 'head chef, șef, șefă',
    'semicolons, quotes and empty rows': '\uFEFF"head chef";"șef";"șefă";\r\n;;;\r\n\r\n',
    'tabs in UTF-16': Buffer.from('\uFEFFhead chef\tșef\tșefă\r\n', 'utf16le'),
    'a title and columns of its own':
      'Terms\nNote,Feminine,English,Masculine\n"a; b",șefă,head chef,șef',
    'a comment': '# Kitchen staff\nhead chef,șef,șefă\n',
    JSON: JSON.stringify([ROLE]),
  };
  for (const [form, content] of Object.entries(forms)) {
    it(`is read with ${form}`, async () => assert.deepEqual(await read(content), [ROLE]));
  }

  it('is refused with the cause and its place', async () => {
    await assert.rejects(read('a,b,c\n\nhead chef,șef\n'), /InputError: .*row 3 has no feminine/);
    await assert.rejects(read('[null]'), /InputError: .*entry 1 has no english/);
    await assert.rejects(read('english,masculine,feminine\n'), /InputError: .*lists none/);
    await assert.rejects(read('[{'), /InputError: .*not valid JSON/);
    await assert.rejects(read('{}'), /InputError: .*must be a list/);
  });
});
