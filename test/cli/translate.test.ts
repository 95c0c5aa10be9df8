import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import iconv from 'iconv-lite';
import { updateDecisionFile } from '../../src/host/decision-file';
import { ModelStore } from '../../src/inference/store';
import { installedModel } from '../support/models';
import { itOnLinux, useWorkspace } from './workspace';

const SMALL = '--model t5-small --device cpu';

describe('genus translate', function () {
  this.timeout(120_000);
  const at = useWorkspace();
  before(() => installedModel('t5-small'));
  beforeEach(() => (at.env.GENUS_HOME = new ModelStore().home));

  it('copies the source without its tags, and needs no model for that', async () => {
    at.env = {};
    const source = (teacher: string) =>
      `# A *big*  day\n\n* The ${teacher} paid 1,000.5 for \`<tgM>\`.`;
    at.write('a.md', source('<tgF>teacher</tgF>'));
    const { status, stdout, stderr } = await at.genus('translate a.md --model copy');
    assert.deepEqual([status, stdout, stderr], [0, source('teacher'), '']);
  });

  it('holds the voices of its flags, under those that are stored', async () => {
    at.write('a.txt', 'I am tired. Are you tired? You can go.');
    const voices = { speaker: 'feminine' } as const;
    await updateDecisionFile(at.path('a.txt'), () => ({ decisions: [], voices }));
    const flags = '--speaker masculine --addressee feminine --address informal';
    const { stdout, stderr } = await at.genus(`translate a.txt ${flags} ${SMALL}`);
    assert.match(stdout, /^Sunt obosită\. Ești obosită\? Poți /);
    assert.match(stderr, /^a\.txt: note: --speaker is not used.*\n$/);
  });

  it('asks once about a speaker who is not set', async () => {
    const source = 'It is late.\n\nI am tired.\n\nI am a teacher.';
    const { stderr } = await at.genus(`translate - ${SMALL}`, source);
    assert.match(stderr, /^<stdin>:3:1: note: 2 sentences depend on .* Set --speaker\.\n$/);
  });

  it('gives one line for each line, obeys tags, and flags the undecided', async () => {
    const source = [
      'The <tgF>teacher</tgF> is tired.',
      '',
      'The <tgM>teacher</tgM> is tired. It is late.',
      '***',
      'The teacher is tired. The teacher is at home.',
      '',
    ];
    const { status, stdout, stderr } = await at.genus(
      `translate - --lines ${SMALL}`,
      source.join('\n'),
    );
    assert.match(stdout, /^Profesoara .*\n\nProfesorul .*târziu.*\n\*\*\*\nProfesorul .*\n$/);
    assert.match(stderr, /^<stdin>:5:5: note: .*teacher.*\n$/);
    assert.equal(status, 0);
  });

  it('writes a Markdown file with its markup and the stored decisions', async () => {
    at.write('a.md', '# Today\r\n\r\nThe teacher opens `a.txt`.\r\n');
    await updateDecisionFile(at.path('a.md'), () => ({
      decisions: [{ term: 'teacher', ruling: 'feminine' }],
    }));
    const { stdout, stderr } = await at.genus(`translate a.md -o a.ro.md --beam 2 ${SMALL}`);
    assert.match(at.read('a.ro.md').toString(), /^# .+\r\n\r\nProfesoara .*`a\.txt`.*\r\n$/);
    assert.deepEqual([stdout, stderr], ['', '']);
  });

  it('leaves gender to the model with --raw', async () => {
    const source = 'The <tgF>teacher</tgF> is tired.\nThe teacher is tired.\n';
    const { stdout, stderr } = await at.genus(`translate - --lines --raw ${SMALL}`, source);
    assert.match(stdout, /^(Profesorul .*\n)\1$/);
    assert.equal(stderr, '');
  });

  it("takes the user's roles and the form of a disputed feminine", async () => {
    at.write('roles.csv', 'English;Masculine;Feminine\nteacher;învățător;învățătoare\n');
    const source = 'The <tgF>minister</tgF> is here.\nThe <tgF>teacher</tgF> is here.\n';
    const translate = async (words: string) =>
      (await at.genus(`translate - --lines ${SMALL} ${words}`, source)).stdout;
    assert.match(await translate(''), /^Doamna ministru .*\nProfesoara /);
    assert.match(
      await translate('--roles roles.csv --disputed-feminine suffix'),
      /^Ministra .*\nÎnvățătoarea /,
    );
  });

  it('says so when the code page cannot hold Romanian', async () => {
    const source = iconv.encode('The café is small and the city is big.', 'windows-1252');
    const { stdout, stderr } = await at.genus(`translate - ${SMALL}`, source);
    assert.match(stdout, /[ășț]/);
    assert.match(stderr, /warning: .*UTF-8/);
  });

  it('takes a model from a folder', async () => {
    symlinkSync((await installedModel('t5-small')).folder, at.path('mine'), 'junction');
    at.env = {};
    const { stdout } = await at.genus('translate - --model mine --device cpu', 'Thank you.');
    assert.match(stdout, /mulțumesc/i);
  });

  itOnLinux('shows progress on a terminal', async () => {
    at.write('a.txt', 'Thank you.');
    const { stdout } = await at.onTerminal(`genus translate a.txt ${SMALL}`);
    assert.match(stdout, /0% Loading t5-small[^]*mulțumesc/i);
  });

  it('has the doctor name the device and the reason', async () => {
    const { status, stdout } = await at.genus(`doctor ${SMALL}`);
    assert.match(stdout, /^Device +cpu \(int8\)\nWhy +\S.*\nSample .*Vremea/m);
    assert.equal(status, 0);
  });
});
