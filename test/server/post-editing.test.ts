import assert from 'node:assert/strict';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { URI } from 'vscode-uri';
import { editPathOf, readEdits, saveEdits } from '../../src/host/edit-file';
import * as protocol from '../../src/protocol/preview';
import type { Run, UnsavedChange } from '../../src/protocol/preview';
import { xliffOf } from '../unit/edits/support';
import { rowsAfter, until, useClient, type Editor } from './client';

const textOf = (runs: Run[] = []) => runs.map(({ text }) => text).join('');
const wordsWith = (emphasis: Run['emphasis'], runs: Run[] = []) =>
  runs.filter((run) => run.emphasis === emphasis).map(({ text }) => text);

describe('server: post-editing', () => {
  const client = useClient();
  let folder: string;
  let changes = 0;
  beforeEach(async () => void (folder = await mkdtemp(join(tmpdir(), 'genus-post-editing-'))));
  afterEach(() => rm(folder, { recursive: true }));

  const pathOf = ({ uri }: Editor) => URI.parse(uri).fsPath;
  const rows = () => rowsAfter(client().previews);
  const row = (index: number) => rows()[index] ?? assert.fail(`There is no row ${index}.`);
  const kinds = (index: number) => row(index).flags.map(({ kind }) => kind);
  const state = () => client().previews.at(-1)?.state;
  const done = ({ document }: Editor) =>
    until(
      () => state()?.phase === 'done' && client().previews.at(-1)?.version === document.version,
      'the translation',
    );
  const preview = async (name: string, text: string, saved: string | Buffer = text) => {
    await writeFile(join(folder, name), saved);
    const editor = await client().open(text, URI.file(join(folder, name)).toString());
    await client().connection.sendNotification(protocol.OpenPreview, { uri: editor.uri });
    return editor;
  };
  const translated = async (...given: Parameters<typeof preview>) => {
    const editor = await preview(...given);
    await done(editor);
    return editor;
  };
  const changeOf = (index: number, target?: string, confirmed?: boolean): UnsavedChange => ({
    ...{ id: `c${++changes}`, saved: new Date(changes).toISOString(), language: 'ro' },
    content: target === undefined ? undefined : { ...row(index).basis, target, confirmed },
    replaces: row(index).edit?.revisions ?? [],
  });
  const save = ({ uri }: Editor, ...all: UnsavedChange[]) =>
    client().connection.sendRequest(protocol.SaveEdits, { uri, changes: all });
  const exportOf = async ({ uri }: Editor) => {
    const result = await client().connection.sendRequest(protocol.ExportTranslation, { uri });
    const bytes = Buffer.from(result.bytes, 'base64');
    return { ...result, bytes, content: bytes.toString() };
  };

  it('keeps an edit that was made while the model worked, and drafts again without it', async () => {
    const release = client().models.hold();
    const editor = await preview('a.md', 'Chapter 1 begins.');
    await until(() => rows()[0] && client().models.asked.length > 0, 'the engine');
    assert.deepEqual(await save(editor, changeOf(0, 'Al meu.')), { isStored: true });
    release();
    assert.equal((await exportOf(editor)).content, 'Al meu.');
    assert.deepEqual([row(0).status, textOf(row(0).target)], ['edited', 'Al meu.']);
    await save(editor, changeOf(0));
    await until(() => textOf(row(0).target) === 'Capitolul 1 începe.', 'the draft');
  });

  it('offers the new draft beside an edit whose source changed, and lists one whose sentence is gone', async () => {
    const editor = await translated('a.md', 'Chapter 1 begins.\n\nIt is late.');
    await save(editor, changeOf(0, 'Capitolul 1 începe!', true));
    await editor.replace('begins', 'ends');
    await done(editor);
    const { status, target, source, edit } = row(0);
    assert.deepEqual(
      [status, textOf(target), kinds(0)],
      ['edited', 'Capitolul 1 începe!', ['changed']],
    );
    assert.deepEqual(wordsWith('differs', source), ['ends']);
    assert.deepEqual(wordsWith('differs', edit?.draft), ['se', 'încheie']);
    await editor.replace('Chapter 1 ends.', '');
    await done(editor);
    const orphans = client().previews.findLast((update) => update.orphans)?.orphans;
    assert.equal(textOf(orphans?.[0]?.target), 'Capitolul 1 începe!');
    assert.equal((await exportOf(editor)).orphans, 1);
    assert.equal((await readEdits(pathOf(editor), 'ro')).length, 1);
  });

  it('marks the words that a new gender changed, and flags an edit made for the old one', async () => {
    const editor = await translated('a.md', 'I am tired.\n\nChapter 1 ends, I am tired.');
    await save(editor, changeOf(1, 'Gata, sunt obosit.', true));
    await client().configure({ speaker: 'feminine' });
    await until(() => row(1).edit?.draft, 'the new draft');
    assert.deepEqual(wordsWith('differs', row(0).target), ['obosită']);
    await until(() => kinds(1).join() === 'changed,gender', 'the check');
    assert.equal(textOf(row(1).flags[1]?.fix), 'Gata, sunt obosită.');
  });

  it('shows another window’s edit of the same sentence beside its own', async () => {
    const editor = await translated('a.md', 'Chapter 1 begins.');
    const [theirs, ours] = [changeOf(0, 'Al lor.'), changeOf(0, 'Al nostru.')];
    await saveEdits(pathOf(editor), 'ro', [theirs]);
    await client().connection.sendNotification(protocol.RereadPreviewFiles, { uri: editor.uri });
    await until(() => textOf(row(0).target) === 'Al lor.', 'the other edit');
    await save(editor, ours);
    assert.deepEqual([textOf(row(0).target), kinds(0)], ['Al nostru.', ['conflict']]);
    assert.equal(textOf(row(0).edit?.rivals?.[0]?.target), 'Al lor.');
  });

  it('holds and exports an edit that cannot be stored, and stores it when it can', async () => {
    const editor = await translated('a.md', 'Chapter 1 begins.');
    const change = changeOf(0, 'Al meu.');
    await rm(folder, { recursive: true });
    const { isStored, problem } = await save(editor, change);
    assert.deepEqual([isStored, state()?.editsProblem], [false, problem]);
    assert.match(problem ?? '', /^Cannot write/);
    assert.equal((await exportOf(editor)).content, 'Al meu.');
    await mkdir(folder);
    await editor.close();
    assert.deepEqual(await save(editor, change), { isStored: true });
    assert.equal((await readEdits(pathOf(editor), 'ro'))[0]?.target, 'Al meu.');
  });

  it('reports a newer edits file, leaves it alone, and exports nothing without it', async () => {
    const [path, content] = [editPathOf(join(folder, 'a.md'), 'ro'), '{"version": 9}'];
    await writeFile(path, content);
    const editor = await translated('a.md', 'Chapter 1 begins.');
    assert.match(state()?.editsProblem ?? '', /version 9/);
    assert.equal((await save(editor, changeOf(0, 'Al meu.'))).isStored, false);
    assert.equal(textOf(row(0).target), 'Al meu.');
    await assert.rejects(exportOf(editor), /version 9.*Nothing was exported/);
    assert.equal(await readFile(path, 'utf8'), content);
  });

  it('checks a file’s own targets without a model, and shows keys and notes', async () => {
    client().models.installed.clear();
    const unit = `<trans-unit id="bye"><source>She is a teacher.</source>
      <target state="translated">Ea este profesor.</target><note>A caption.</note></trans-unit>
      <trans-unit id="b"><source>The nurse said she was tired.</source>
      <target state="translated">Asistentul a spus că e obosit.</target></trans-unit>`;
    const editor = await translated('a.xlf', xliffOf(unit));
    assert.deepEqual(
      [row(0).status, row(0).key, row(0).notes],
      ['translated', 'bye', ['A caption.']],
    );
    assert.match(textOf(row(1).flags[0]?.fix), /^Asistenta /);
    assert.equal((await exportOf(editor)).content, editor.text);
  });

  it('exports in the source’s encoding, with line ends that the editor evened out', async () => {
    const saved = Buffer.from('\uFEFFChapter 1 ends.\r\n\r\nChapter 2 ends.\n', 'utf16le');
    const editor = await translated('a.md', 'Chapter 1 ends.\r\n\r\nChapter 2 ends.\r\n', saved);
    assert.equal(
      (await exportOf(editor)).bytes.toString('utf16le'),
      '\uFEFFCapitolul 1 se încheie.\r\n\r\nCapitolul 2 se încheie.\n',
    );
  });

  it('writes confirmed sentences to a memory that another file then uses', async () => {
    const path = join(folder, 'memory.tmx');
    const first = await translated('a.md', 'Chapter 1 begins. Chapter 2 begins.');
    const exportMemory = () =>
      client().connection.sendRequest(protocol.ExportMemory, { uri: first.uri, path });
    await assert.rejects(exportMemory(), /No sentence is confirmed/);
    await save(first, changeOf(0, 'Începe primul.', true), changeOf(1, 'Începe al doilea.'));
    assert.deepEqual(await exportMemory(), { confirmed: 1, added: 1 });
    await first.close();
    await client().configure({ memories: [path] });
    client().previews.length = client().models.asked.length = 0;
    await translated('b.md', 'Chapter 1 begins. Chapter 3 begins.');
    assert.deepEqual([row(0).status, textOf(row(0).target)], ['memory', 'Începe primul.']);
    assert.deepEqual([...new Set(client().models.asked)], ['Chapter 3 begins.']);
  });

  it('highlights a glossary’s terms, flags a missing one, and reports a lost glossary', async () => {
    const path = join(folder, 'terms.csv');
    await writeFile(path, 'English,Romanian\nchapter,capitol\n');
    await client().configure({ glossaries: [path] });
    const editor = await translated('a.md', 'Chapter 1 begins.');
    assert.deepEqual(wordsWith('term', [...row(0).source, ...(row(0).target ?? [])]), [
      'Chapter',
      'Capitolul',
    ]);
    assert.deepEqual(kinds(0), []);
    await save(editor, changeOf(0, 'Partea 1 începe.'));
    assert.deepEqual(kinds(0), ['term']);
    await rm(path);
    await client().connection.sendNotification(protocol.RereadPreviewFiles, { uri: editor.uri });
    await until(() => state()?.notices?.join().includes('terms.csv'), 'the notice');
  });
});
