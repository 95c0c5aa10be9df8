import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import {
  applyFix,
  closeEverything,
  openFile,
  pathOf,
  quickFix,
  runCommand,
  untilMarked,
} from './workspace';

describe('checking a translation', () => {
  afterEach(closeEverything);

  it('marks a wrong gender beside its source, and mends it', async () => {
    await writeFile(pathOf('checked.md'), 'The <tgF>teacher</tgF> is tired and sad.');
    const editor = await openFile('checked.ro.md', 'Profesorul este obosit și trist.');
    await untilMarked(editor, ['Profesorul']);
    await applyFix(await quickFix(editor, 'Profesorul', ({ isPreferred }) => isPreferred === true));
    assert.equal(editor.document.getText(), 'Profesoara este obosită și tristă.');
  });

  it('regenders the speaker', async () => {
    const editor = await openFile('scrisoare.txt', 'Sunt obosit și tu ești supărat.');
    await runCommand('genus.regender', { speaker: 'feminine' });
    assert.equal(editor.document.getText(), 'Sunt obosită și tu ești supărat.');
  });
});
