import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { FolderProgress, TranslateFolder } from '../../src/protocol/folder';
import { until, useClient } from './client';

describe('translating a folder in the editor', () => {
  const client = useClient();
  let root: string;
  const write = (name: string, content: string) => writeFileSync(join(root, 'in', name), content);
  const read = (name: string) => readFileSync(join(root, 'out', name), 'utf8');
  const translate = (stop = new CancellationTokenSource()) =>
    client().connection.sendRequest(
      TranslateFolder,
      { source: join(root, 'in'), output: join(root, 'out') },
      stop.token,
    );
  beforeEach(() => mkdirSync(join((root = mkdtempSync(join(tmpdir(), 'genus ș '))), 'in')));
  afterEach(() => rmSync(root, { recursive: true }));

  it('follows the settings, loads one engine, and reports each file', async () => {
    write('a.md', 'I am tired.\r\n');
    write('b.xlf', '<xliff>\n<file>');
    write('c.txt', 'Chapter ends.');
    write('d.txt', 'Chapter begins.');
    write('d.txt.genus.json', '{');
    writeFileSync(join(root, 'terms.csv'), 'chapter,secțiune');
    const lines: string[] = [];
    client().connection.onNotification(FolderProgress, ({ line }) => void lines.push(line ?? ''));
    await client().configure({ speaker: 'feminine', glossaries: [join(root, 'terms.csv')] });
    assert.equal((await translate()).summary, '2 files translated, 2 failed. 1 has warnings.');
    assert.equal(read('a.md'), 'Eu sunt obosită.\r\n');
    assert.match(lines.join('\n'), /b\.xlf: failed.*Line 2[^]*c\.txt:1:1: warning: The glossary/);
    assert.equal(client().models.engines.length, 1);
  });

  it('can be cancelled, and resumed', async () => {
    write('a.txt', 'Chapter ends.');
    const release = client().models.hold();
    const stop = new CancellationTokenSource();
    const running = translate(stop);
    await until(() => client().models.asked.length > 0, 'the engine');
    await assert.rejects(translate(), /already being written/);
    stop.cancel();
    release();
    await running.catch(() => undefined);
    await translate();
    assert.equal(read('a.txt'), 'Capitolul se încheie.');
    assert.equal((await translate()).summary, '1 file up to date.');
  });
});
