import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { until } from '../until';
import { closeEverything, openFile, rangeOf, runCommand, select } from './workspace';

/** Runs a command, and checks its result and that a single undo takes all of it back. */
async function assertOneStep(editor: vscode.TextEditor, command: string, expected: string) {
  const before = editor.document.getText();
  await runCommand(command);
  assert.equal(editor.document.getText(), expected);
  await runCommand('undo');
  await until(() => assert.equal(editor.document.getText(), before));
}

describe('tag commands', () => {
  afterEach(closeEverything);

  it('goes round the ambiguous people in both directions, past the sure ones', async () => {
    const editor = await openFile(
      'walk.md',
      'The teacher is late.\n\nThe engineer hurt herself.\n\nThe doctor is tired.\n',
    );
    const visited: string[] = [];
    for (const direction of ['next', 'next', 'next', 'previous', 'previous']) {
      await runCommand(`genus.${direction}Ambiguous`);
      visited.push(editor.document.getText(editor.selection));
    }
    assert.deepEqual(visited, ['teacher', 'doctor', 'teacher', 'doctor', 'teacher']);
  });

  it('finds a person who was typed a moment ago', async () => {
    const editor = await openFile('typed.md', 'It is late.');
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), 'The doctor is here. '));
    await runCommand('genus.nextAmbiguous');
    assert.equal(editor.document.getText(editor.selection), 'doctor');
  });

  it('tags the right people when keys come faster than the answers', async () => {
    const editor = await openFile('fast.md', 'It is late. The teacher met the doctor.');
    const commands = ['nextAmbiguous', 'tagFeminine', 'nextAmbiguous', 'tagMasculine'];
    await Promise.all(commands.map((name) => runCommand(`genus.${name}`)));
    const expected = 'It is late. The <tgF>teacher</tgF> met the <tgM>doctor</tgM>.';
    assert.equal(editor.document.getText(), expected);
  });

  it('tags the sure people and leaves the others', async () => {
    const editor = await openFile(
      'sure.md',
      'The engineer hurt herself.\r\n\r\nThe pilot hurt himself.\r\n\r\nThe doctor is tired.',
    );
    await assertOneStep(
      editor,
      'genus.tagSure',
      'The <tgF>engineer</tgF> hurt herself.\r\n\r\nThe <tgM>pilot</tgM> hurt himself.\r\n\r\nThe doctor is tired.',
    );
  });

  it('tags every selection', async () => {
    const editor = await openFile('selections.md', '😀 The teacher met the doctor.');
    select(editor, 'teacher', 'doctor');
    const expected = '😀 The <tgB>teacher</tgB> met the <tgB>doctor</tgB>.';
    await assertOneStep(editor, 'genus.tagBoth', expected);
  });

  it('swaps the tag under the cursor', async () => {
    const editor = await openFile('swap.txt', 'The <tgM>teacher</tgM> is here.');
    const inside = rangeOf(editor, 'acher').start;
    editor.selection = new vscode.Selection(inside, inside);
    await assertOneStep(editor, 'genus.tagFeminine', 'The <tgF>teacher</tgF> is here.');
  });

  it('strips the tags of the selection, or else all but those in code', async () => {
    const code = ' Write `<tgF>cook</tgF>`.';
    const editor = await openFile('strip.md', `A <tgF>cook</tgF> met a <tgM>pilot</tgM>.${code}`);
    await assertOneStep(editor, 'genus.stripTags', `A cook met a pilot.${code}`);
    select(editor, 'a <tgM>pilot</tgM>');
    await assertOneStep(editor, 'genus.stripTags', `A <tgF>cook</tgF> met a pilot.${code}`);
  });
});
