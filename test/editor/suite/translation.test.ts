import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import * as vscode from 'vscode';
import { until } from '../until';
import { closeEverything, openFile, pathOf, runCommand } from './workspace';

function previewTitles(): string[] {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview)
    .map(({ label }) => label);
}

describe('translation', () => {
  afterEach(closeEverything);

  it('opens one preview for a document, however often it is asked', async () => {
    const { document } = await openFile('once.md', 'The teacher is here.');
    await runCommand('genus.translate');
    await runCommand('genus.translate', document.uri);
    await until(() => assert.deepEqual(previewTitles(), ['Translation: once.md']));
  });

  it('exports beside the source, with its markup and unsaved tags obeyed', async () => {
    await openFile('guide.md', '# The school\n\nThe teacher is here. Run `npm test`.\n');
    await runCommand('genus.nextAmbiguous');
    await runCommand('genus.tagFeminine');
    await runCommand('genus.export');
    const exported = await readFile(pathOf('guide.ro.md'), 'utf8');
    assert.match(exported, /^# (?!The)[^\n]+\n\nProfesoara [^<]+`npm test`[^<]*\n$/);
  });

  for (const encoding of ['utf8', 'utf16le'] as const) {
    it(`keeps the byte order mark and CRLF of a source in ${encoding}`, async () => {
      const source = '\uFEFFThe <tgF>teacher</tgF> is here.\r\n\r\nGood morning.\r\n';
      await openFile(`${encoding}.txt`, Buffer.from(source, encoding));
      await runCommand('genus.export');
      const exported = await readFile(pathOf(`${encoding}.ro.txt`), encoding);
      assert.match(exported, /^\uFEFFProfesoara [^\r\n]+\r\n\r\n(?!Good)[^\r\n]+\r\n$/);
    });
  }
});
