import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { settleDocument } from '../../src/core/edits/settle';
import { formatNamed } from '../../src/core/formats';
import { saveEdits } from '../../src/host/edit-file';
import { useWorkspace } from './workspace';

const xliff = (units: string) =>
  `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">\n<file original="a" datatype="plaintext" source-language="en"><body>\n${units}\n</body></file></xliff>\n`;
const unit = (id: string, source: string, rest = '') =>
  `<trans-unit id="${id}"><source>${source}</source>${rest}</trans-unit>`;

const OFFICE = 'http://schemas.openxmlformats.org';
const DOCUMENT = `<w:document xmlns:w="${OFFICE}/wordprocessingml/2006/main"><w:body><w:p><w:r><w:t>The teacher left.</w:t></w:r></w:p></w:body></w:document>`;
const DOCX = Buffer.from(
  zipSync({
    '[Content_Types].xml': strToU8(
      `<Types xmlns="${OFFICE}/package/2006/content-types"><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`,
    ),
    '_rels/.rels': strToU8(
      `<Relationships xmlns="${OFFICE}/package/2006/relationships"><Relationship Id="r" Type="${OFFICE}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>`,
    ),
    'word/document.xml': strToU8(DOCUMENT),
  }),
);

describe("a translator's job from the command line", () => {
  const at = useWorkspace();

  it('writes a Word file to standard output, and lists its people by paragraph', async () => {
    at.write('a.docx', DOCX);
    const { bytes } = await at.genus('translate - --format docx --model copy', DOCX);
    assert.equal(strFromU8(unzipSync(bytes)['word/document.xml'] ?? Buffer.of()), DOCUMENT);
    const { stdout } = await at.genus('mark a.docx');
    assert.equal(stdout, 'a.docx: paragraph 1 (“The teacher left.”): teacher: undecided.\n');
    assert.equal((await at.genus('mark a.docx -o b.docx')).status, 2);
  });

  it('asks the client, stores the answers, and takes the match that fits them', async () => {
    mkdirSync(at.path('job'));
    at.write('job/a.xlf', xliff(unit('1', 'The teacher left.')));
    const done = (target: string) =>
      unit(target, 'The teacher left.', `<target state="final">${target} a plecat.</target>`);
    at.write('old.xlf', xliff(done('Profesorul') + done('Profesoara') + unit('3', 'Hello.')));
    assert.match((await at.genus('memory add m.tmx old.xlf')).stderr, /Added 2 sentences/);
    const { stdout } = await at.genus('questions export job');
    at.write('answers.csv', stdout.replace(/"teacher",("")?,/, '"teacher",F,'));
    assert.match((await at.genus('questions import answers.csv job')).stderr, /Stored 1 answer\./);
    // No model is installed, and none is needed.
    const result = await at.genus('translate job/a.xlf --memory m.tmx');
    assert.match(result.stdout, /<target state="needs-review[^>]*>Profesoara a plecat\.</);
  });

  it('delivers the edits, flags a missing term, and stops at a damaged file of edits', async () => {
    at.write('a.md', 'A bug.\n');
    at.write('terms.csv', 'bug;eroare');
    const [first] = settleDocument(formatNamed('markdown').parse('A bug.\n'), undefined).settled;
    assert.ok(first);
    const content = { ...first.basis, target: 'Un defect.', confirmed: true };
    await saveEdits(at.path('a.md'), 'ro', [
      { id: 'e', saved: new Date(0).toISOString(), content, replaces: [] },
    ]);
    const { stdout, stderr } = await at.genus('translate a.md --glossary terms.csv');
    assert.equal(stdout, 'Un defect.\n');
    assert.match(stderr, /a\.md:1:3: warning: The glossary has “eroare”/);
    at.write('a.md.ro.genus.json', '{');
    const damaged = await at.genus('translate a.md --model copy');
    assert.deepEqual([damaged.status, damaged.stdout], [2, '']);
  });

  it('translates a folder past a bad file, and resumes', async () => {
    mkdirSync(at.path('job'));
    at.write('job/a.xlf', '<xliff>\n<file>');
    at.write('job/b.pot', 'msgid "Open the file"\nmsgstr ""\n');
    at.write('job/c.txt', 'Acesta nu este un text în engleză.');
    const first = await at.genus('translate job --model copy');
    assert.equal(first.status, 2);
    assert.match(first.stderr, /a\.xlf: failed.*Line 2[^]*1 file translated, 1 skipped, 1 failed/);
    assert.match(String(at.read('job.ro/b.ro.po')), /msgstr "Open the file"/);
    at.write('job/a.xlf', xliff(unit('1', 'Hello.')));
    const second = await at.genus('translate job --model copy');
    assert.equal(second.status, 0);
    assert.match(second.stderr, /1 file translated, 1 up to date/);
  });
});
