import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import * as vscode from 'vscode';
import { wordFileOf, xliffOf } from '../../support/client-files';
import { until } from '../until';
import {
  applyFix,
  closeEverything,
  diagnosticsOf,
  openFile,
  pathOf,
  quickFix,
  runCommand,
  untilMarked,
} from './workspace';

describe('client files', () => {
  afterEach(closeEverything);

  it('are marked whatever their language mode, while code stays quiet until it is switched on', async () => {
    const config = await openFile('server.json', '{ "port": 80, "motd": "The teacher is here." }');
    const files = {
      'job.SDLXLIFF': xliffOf({ a: ['The teacher is here.', 'The nurse is here.'] }),
      'app.po': '# The nurse\nmsgid "The teacher is here."\nmsgstr ""\n',
      'film.srt': '1\n00:00:01,000 --> 00:00:02,000\nThe teacher is here.\n',
      'app_en.arb': '{ "nurse": "The teacher is here." }',
      'page.html': '<p class="nurse">The teacher is here.</p>',
    };
    for (const [name, content] of Object.entries(files)) {
      await untilMarked(await openFile(name, content), ['teacher']);
    }
    assert.deepEqual(diagnosticsOf(config), []);
    await vscode.window.showTextDocument(config.document);
    await runCommand('genus.toggleFile');
    await untilMarked(config, ['teacher']);
  });

  it('take a decision from a quick fix or a command, and keep their text', async () => {
    const content = xliffOf({ a: ['The teacher is here.'], b: ['Ask the nurse.'] });
    const editor = await openFile('decide.xlf', content);
    await applyFix(await quickFix(editor, 'teacher', ({ title }) => title.includes('feminine')));
    await untilMarked(editor, ['nurse']);
    await runCommand('genus.nextAmbiguous');
    await runCommand('genus.tagMasculine');
    await untilMarked(editor, []);
    assert.ok(existsSync(pathOf('decide.xlf.genus.json')));
    await runCommand('genus.undoDecision');
    await untilMarked(editor, ['nurse']);
    assert.equal(editor.document.getText(), content);
  });

  it("follow the workspace's list of people as it changes on disk", async () => {
    const editor = await openFile('episode.txt', 'Robin is tired.');
    await untilMarked(editor, ['Robin']);
    const people = [{ name: 'Robin', gender: 'feminine' }];
    await writeFile(pathOf('genus-people.json'), JSON.stringify({ version: 1, people }));
    await untilMarked(editor, []);
  });

  it('show the prose of a Word file, and follow it when it is saved again', async () => {
    await writeFile(pathOf('letter [1].docx'), wordFileOf('The teacher is here.'));
    const prose = vscode.Uri.file(pathOf('letter [1].docx')).with({ scheme: 'genus-text' });
    const editor = await vscode.window.showTextDocument(prose);
    await untilMarked(editor, ['teacher']);
    await writeFile(pathOf('letter [1].docx'), wordFileOf('Dear all,', 'The nurse is here.'));
    await until(() => assert.equal(editor.document.getText(), 'Dear all,\n\nThe nurse is here.'));
    await untilMarked(editor, ['nurse']);
  });
});
