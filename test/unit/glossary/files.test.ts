import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readGlossaryFile } from '../../../src/host/glossary-file';
import { readReferences } from '../../../src/host/references';

const TERMS = [
  { source: 'bug', targets: ['eroare'] },
  { source: 'shopping cart', targets: ['coș'] },
];
const concept = (english: string, romanian: string) =>
  `<termEntry><langSet xml:lang="EN-us"><tig><term>${english}</term></tig></langSet>
  <langSet xml:lang="ro"><ntig><termGrp><term>${romanian}</term></termGrp></ntig></langSet></termEntry>`;

describe('a glossary file', () => {
  let path: string;
  before(() => (path = join(mkdtempSync(join(tmpdir(), 'genus-terms-')), 'terms')));
  after(() => rmSync(join(path, '..'), { recursive: true }));
  const read = (content: string | Buffer) => {
    writeFileSync(path, content);
    return readGlossaryFile(path, 'ro');
  };

  const forms = {
    'empty columns and loose accents': ',bug,,eroare\n,shopping cart;,,cos\u0326',
    'no header': 'bug,eroare\nshopping cart , coș',
    'tabs in UTF-16, and a comment': Buffer.from(
      '\uFEFF# a, b\r\nbug\teroare\r\nshopping cart\tcoș\r\n',
      'utf16le',
    ),
    'a title, blank rows and semicolons':
      'Terms, 2024;;\r;;\rSource;Target;Domain\rbug;eroare;IT\r;;\r"shopping cart";coș;\rempty;;',
    'a column a language':
      'ID,fr,ro-RO,English (US)\n1,bogue,eroare,bug\n2,panier,coș,shopping cart',
    'a key before the English': 'Term,EN,RO\nk1,bug,eroare\nk2,shopping cart,coș',
    'a Romanian header, repeated':
      'sep=;\nRomână;Engleză\neroare;bug\nRomână;Engleză\ncoș;shopping cart',
    'languages in brackets':
      'Source (en),Target (French),Target (Romanian)\nbug,bogue,eroare\nshopping cart (noun),panier,coș',
    TBX: `<?xml version="1.0"?><martif><text><body>${concept('bug', 'eroare')}${concept('shopping\n cart', 'coș')}</body></text></martif>`,
  };
  for (const [form, content] of Object.entries(forms)) {
    it(`is read with ${form}`, async () => assert.deepEqual(await read(content), TERMS));
  }

  it('takes no entry for a header', async () => {
    const terms = await read('bug,eroare\nsource,sursă\nterm,termen\nEnglish,engleză');
    assert.deepEqual(
      terms.map(({ source }) => source),
      ['bug', 'source', 'term', 'English'],
    );
  });

  it('has choices, forbidden words, and terms to keep', async () => {
    const table =
      'en,ro,Do not translate,Forbidden,Notes\nbug,eroare / defect,no,gândac,\nand/or,și/sau\nAcme,,yes\nZap,DNT\nGo,,,,DNT: a name';
    const terms = await read(table);
    assert.deepEqual(terms[0], {
      source: 'bug',
      targets: ['eroare', 'defect'],
      forbidden: ['gândac'],
    });
    assert.deepEqual(terms[1]?.targets, ['și/sau']);
    assert.deepEqual(
      terms.filter(({ keep }) => keep).map(({ targets }) => targets),
      [['Acme'], ['Zap'], ['Go']],
    );
  });

  it('takes no rejected word or definition for a translation', async () => {
    const rejected = await read('English_United_States,Romanian,Status\nbug,gândac,Deprecated');
    assert.deepEqual(rejected, [{ source: 'bug', targets: [], forbidden: ['gândac'] }]);
    assert.deepEqual(await read('Term,Definition\nbug,A fault'), []);
  });

  it('has the statuses of TBX 3', async () => {
    const term = (text: string, status: string) =>
      `<termSec><term>${text}</term><termNote type="administrativeStatus">${status}Term-admn-sts</termNote></termSec>`;
    const romanian =
      term('gândac', 'deprecated') + term('defect', 'admitted') + term('eroare', 'preferred');
    const tbx = `<tbx><text><body><conceptEntry><descrip type="definition">A fault.</descrip><langSec xml:lang="en">${term('bug', 'preferred')}</langSec><langSec xml:lang="ro">${romanian}</langSec></conceptEntry></body></text></tbx>`;
    assert.deepEqual(await read(tbx), [
      { source: 'bug', targets: ['eroare', 'defect'], forbidden: ['gândac'], note: 'A fault.' },
    ]);
  });

  it('is refused with its line and cause', async () => {
    await assert.rejects(read('en,ro\nbug,eroare\n"cart,coș\n'), /terms: Line 3: a quotation mark/);
    await assert.rejects(read('bug,eroare\n"cart,coș\n'), /terms: Line 2: a quotation mark/);
    await assert.rejects(read('<martif>\n<text>\n</martif>'), /terms: Line 3/);
    await assert.rejects(read('<?xml version="1.0"?><tmx/>'), /not a TBX glossary/);
    await assert.rejects(read('PK\x03\x04\0\0'), /workbook/);
  });

  it('names each entry that is too long to use, and keeps the rest', async () => {
    const [longest, passage] = ['a'.repeat(1000), 'A bug bit me. '.repeat(100).trim()];
    const rows = [`${passage},text,`, `key,${passage},`, `cart,coș,${passage}`, `long,${longest},`];
    writeFileSync(path, ['en,ro,forbidden', ...rows, 'bug,eroare,'].join('\n'));
    const references = () => readReferences({ memories: [], glossaries: [path] }, 'ro');
    const { notices, glossary } = await references();
    assert.deepEqual(
      notices.map((each) => /terms: The entry (.*) has 1,399 .* limit is 1,000/.exec(each)?.[1]),
      [
        '“A bug bit me. A bug bit me. A bug bit me…” is not used: its English',
        '“key” is not used: its translation',
        '“cart” is not used: its forbidden translation',
      ],
    );
    assert.equal(glossary.termsIn('A long key, a cart and a bug.').length, 2);
    writeFileSync(path, `key,${passage}\n`.repeat(25));
    assert.match((await references()).notices[10] ?? '', /15 more entries are too long/);
  });

  it('is reported if it is for another language, and read again when it changes', async () => {
    const references = () => readReferences({ memories: [], glossaries: [path] }, 'ro');
    writeFileSync(path, 'term,fr,de\nbug,bogue,Fehler');
    const first = await references();
    assert.match(first.notices.join(), /has no English–Romanian terms/);
    assert.equal(await references(), first);
    writeFileSync(path, 'bug,eroare');
    assert.deepEqual((await references()).glossary.termsIn('A bug.')[0]?.wanted, ['eroare']);
  });
});
