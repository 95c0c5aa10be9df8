import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { until } from '../until';
import { closeEverything, openFile, runCommand, untilMarked } from './workspace';

interface Contributions {
  commands: { command: string }[];
}

interface Keybinding {
  key: string;
  command: string;
}

function genus(): vscode.Extension<unknown> {
  const extension = vscode.extensions.getExtension('genus.genus');
  assert.ok(extension);
  return extension;
}

// This file is the first by name, so nothing has started the server yet.
describe('activation', () => {
  afterEach(closeEverything);

  it('starts no server until a supported file opens', async () => {
    const serverIsUp = async () =>
      (await vscode.commands.getCommands()).some((command) => command.startsWith('genus.server.'));
    // The editor's own plain-text inputs can wake the extension at any time.
    await genus().activate();
    await openFile('data.json', '{ "port": 80, "greeting": "The teacher is here." }');
    await openFile('app.html', '<p *ngIf="shown">The teacher is here with {{ name }}.</p>');
    assert.equal(await serverIsUp(), false);
    await untilMarked(await openFile('first.txt', 'The teacher is here.'), ['teacher']);
    assert.equal(await serverIsUp(), true);
  });

  it('registers every command that it lists', async () => {
    const { commands } = genus().packageJSON.contributes as Contributions;
    const registered = await vscode.commands.getCommands();
    assert.deepEqual(
      commands.filter(({ command }) => !registered.includes(command)),
      [],
    );
  });

  it("takes none of the editor's keys", async () => {
    await runCommand('workbench.action.openDefaultKeybindingsFile');
    const bindings = await until(() => {
      const text = vscode.window.activeTextEditor?.document.getText() ?? '';
      assert.match(text, /genus\.translate/);
      return JSON.parse(text.replace(/^\/\/.*$/gm, '')) as Keybinding[];
    });
    const isOurs = ({ command }: Keybinding) => command.startsWith('genus.');
    const firstStroke = ({ key }: Keybinding) => key.split(' ')[0];
    const ourStrokes = bindings.filter(isOurs).map(firstStroke);
    assert.deepEqual(
      bindings.filter((each) => !isOurs(each) && ourStrokes.includes(firstStroke(each))),
      [],
    );
  });

  it('opens the example as a copy that can be edited', async () => {
    await runCommand('genus.openExample');
    const editor = vscode.window.activeTextEditor;
    assert.ok(editor?.document.isUntitled);
    await runCommand('genus.nextAmbiguous');
    await runCommand('genus.tagMasculine');
    assert.match(editor.document.getText(), /The <tgM>teacher<\/tgM> is waiting/);
    await runCommand('workbench.action.revertAndCloseActiveEditor');
  });
});
