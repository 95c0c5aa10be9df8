import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { EngineError, InputError } from '../../../src/core/errors';
import { outputNamesOf } from '../../../src/host/folder/output';
import { planFolder, type FolderJob } from '../../../src/host/folder/plan';
import { runFolder, type FolderWorker } from '../../../src/host/folder/run';
import { JOURNAL, listSources } from '../../../src/host/folder/sources';

describe('translating a folder', () => {
  let root: string;
  let isMakeshift: boolean;
  const write = (name: string, content: string) => {
    fs.mkdirSync(dirname(join(root, name)), { recursive: true });
    fs.writeFileSync(join(root, name), content);
  };
  const read = (name: string) => fs.readFileSync(join(root, name), 'utf8');
  beforeEach(() => {
    isMakeshift = false;
    root = fs.mkdtempSync(join(tmpdir(), 'genus folder ș '));
    for (const name of ['a.txt', 'b.txt', 'sub/c.md']) write(`in/${name}`, name);
  });
  afterEach(() => fs.rmSync(root, { recursive: true }));

  async function run(
    during: (name: string) => void = () => undefined,
    job: Partial<FolderJob> = {},
    signal?: AbortSignal,
  ) {
    const [source, output] = [join(root, 'in'), join(root, 'out')];
    const plan = await planFolder({
      source,
      output,
      language: 'ro',
      settings: 1,
      references: [],
      ...job,
    });
    const worker: FolderWorker = {
      async translate(path) {
        during(basename(path));
        return {
          bytes: Buffer.from(fs.readFileSync(path, 'utf8').toUpperCase()),
          warnings: 0,
          isMakeshift,
        };
      },
      ...{ onProgress: () => undefined, onOutcome: () => undefined, signal },
    };
    const outcomes = (await runFolder(plan, worker)).sort((a, b) => a.name.localeCompare(b.name));
    return outcomes.map(({ state }) => state).join(' ');
  }
  const failing =
    (error: Error, ...names: string[]) =>
    (name: string) => {
      if (names.includes(name)) throw error;
    };

  it('resumes where it was stopped, also with the last line of its journal cut short', async () => {
    const stop = new AbortController();
    await assert.rejects(run(() => stop.abort(), {}, stop.signal));
    fs.appendFileSync(join(root, 'out', JOURNAL), '\n{"file":"b.t');
    assert.equal(await run(), 'current translated translated');
    assert.equal(await run(), 'current current current');
    assert.equal(read('out/sub/c.md'), 'SUB/C.MD');
  });

  it('translates again what was made while the classifier had failed', async () => {
    isMakeshift = true;
    await run();
    isMakeshift = false;
    assert.equal(await run(), 'translated translated translated');
    assert.equal(await run(), 'current current current');
  });

  it('knows an old output that a crash kept it from replacing', async () => {
    await run();
    write('in/a.txt', 'new');
    await run();
    write('out/a.txt', 'A.TXT');
    assert.equal(await run(), 'translated current current');
  });

  it('translates again what a source, a stored file or a setting has put out of date', async () => {
    await run();
    write('in/a.txt.genus.json', '{}');
    write('in/sub/genus-people.json', '{}');
    assert.equal(await run(), 'translated current translated');
    write('in/b.txt.ro.genus.json', '{}');
    assert.equal(await run(), 'current translated current');
    assert.equal(await run(undefined, { settings: 2 }), 'translated translated translated');
  });

  it('never replaces what a person wrote before, after or during a run', async () => {
    write('out/a.txt', 'mine');
    assert.equal(
      await run((name) => name === 'b.txt' && write('out/b.txt', 'mine')),
      'kept kept translated',
    );
    write('out/sub/c.md', 'mine');
    assert.equal(await run(undefined, { settings: 2 }), 'kept kept kept');
    assert.equal(
      ['a.txt', 'b.txt', 'sub/c.md'].map((name) => read(`out/${name}`)).join(),
      'mine,mine,mine',
    );
  });

  it('goes on after a bad file, but not with an engine that keeps failing', async () => {
    await assert.rejects(run(failing(new EngineError('Dead.'), 'a.txt', 'b.txt')), /Dead/);
    assert.equal(
      await run(failing(new InputError('Bad.'), 'a.txt', 'b.txt')),
      'failed failed translated',
    );
    assert.equal(
      await run(failing(new EngineError('Once.'), 'a.txt')),
      'failed translated current',
    );
    assert.equal(fs.existsSync(join(root, 'out/a.txt')), false);
  });

  it('names a catalogue for its language, and gives no two files one name', () => {
    const names = [
      'app_en.arb',
      'l/en-US.json',
      'l/en.json',
      'a.pot',
      'b.pot',
      'b.ro.po',
      'en.md',
      'open.srt',
    ];
    assert.deepEqual(
      [...outputNamesOf(names, 'ro').values()],
      ['app_ro.arb', 'l/ro.json', 'l/en.json', 'a.ro.po', 'b.pot', 'b.ro.po', 'en.md', 'open.srt'],
    );
  });

  it('refuses an output in which a source could be replaced', async () => {
    for (const output of [root, join(root, 'in'), join(root, 'in/a.txt')]) {
      await assert.rejects(run(undefined, { output }), InputError);
    }
  });

  it('takes no output, stored file or setting for a source', async () => {
    await run(undefined, { output: join(root, 'in/ro') });
    const others = [
      '.git/x.md',
      'a.ro.txt',
      'a.txt.genus.json',
      'package.json',
      '~$a.docx',
      'logo.png',
    ];
    for (const name of [...others, 'terms.txt']) write(`in/${name}`, '{}');
    fs.symlinkSync(join(root, 'in'), join(root, 'in/sub/loop'), 'junction');
    const listing = await listSources(join(root, 'in'), [join(root, 'in/terms.txt')]);
    assert.deepEqual(listing.sources, ['a.txt', 'b.txt', 'sub/c.md']);
    assert.deepEqual(
      listing.others.map(({ name }) => name),
      ['a.ro.txt', 'logo.png', 'package.json'],
    );
  });
});
