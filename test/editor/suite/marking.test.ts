import assert from 'node:assert/strict';
import { rm } from 'node:fs/promises';
import * as vscode from 'vscode';
import { until } from '../until';
import {
  applyFix,
  closeEverything,
  diagnosticsOf,
  openFile,
  pathOf,
  quickFix,
  rangeOf,
  runCommand,
  untilMarked,
} from './workspace';

const { Hint, Warning } = vscode.DiagnosticSeverity;
const settings = () => vscode.workspace.getConfiguration('genus');

describe('marking', () => {
  afterEach(closeEverything);

  it('keeps open people out of the Problems panel until the settings say otherwise', async () => {
    const editor = await openFile('severity.md', 'The teacher is tired.');
    const severities = () => diagnosticsOf(editor).map(({ severity }) => severity);
    await until(() => assert.deepEqual(severities(), [Hint]));
    await settings().update('ambiguousSeverity', 'warning');
    await until(() => assert.deepEqual(severities(), [Warning]));
    await settings().update('ambiguousSeverity', undefined);
  });

  it('shows both Romanian forms in a hover', async () => {
    const editor = await openFile('hover.md', 'The teacher is tired.');
    await untilMarked(editor, ['teacher']);
    const hovers = await runCommand<vscode.Hover[]>(
      'vscode.executeHoverProvider',
      editor.document.uri,
      rangeOf(editor, 'teacher').start,
    );
    const parts = hovers.flatMap(({ contents }) => contents) as vscode.MarkdownString[];
    const text = parts.map(({ value }) => value).join('\n');
    assert.match(text, /profesoara/);
    assert.match(text, /profesorul/);
  });

  it('writes a tag through a quick fix', async () => {
    const editor = await openFile('fix.md', 'The teacher is tired.');
    await applyFix(await quickFix(editor, 'teacher', ({ title }) => /feminine/i.test(title)));
    assert.equal(editor.document.getText(), 'The <tgF>teacher</tgF> is tired.');
  });

  it('remembers for the workspace that a term is not a person', async () => {
    const editor = await openFile('term.md', 'The pilot is late.\n\nThe teacher is tired.');
    const fix = await quickFix(
      editor,
      'pilot',
      ({ command }) =>
        command?.command === 'genus.rememberTerm' && command.arguments?.[0].setting === 'notPeople',
    );
    await applyFix(fix);
    await applyFix(fix);
    assert.deepEqual(settings().inspect('notPeople')?.workspaceValue, ['pilot']);
    await untilMarked(editor, ['teacher']);
    await settings().update('notPeople', undefined);
  });

  it('notices when a decision file is deleted outside the editor', async () => {
    const editor = await openFile('decided.md', 'The pilot is late.\n\nThe teacher is tired.');
    const isWanted = ({ title }: vscode.CodeAction) => /not a person.*document/i.test(title);
    await applyFix(await quickFix(editor, 'pilot', isWanted));
    await untilMarked(editor, ['teacher']);
    await rm(pathOf('decided.md.genus.json'));
    await untilMarked(editor, ['pilot', 'teacher']);
  });

  it('switches off and on for one file', async () => {
    const other = await openFile('other.md', 'The doctor is late.');
    const editor = await openFile('switched.md', 'The teacher is tired.');
    await untilMarked(editor, ['teacher']);
    await runCommand('genus.toggleFile');
    await untilMarked(editor, []);
    await untilMarked(other, ['doctor']);
    await runCommand('genus.toggleFile');
    await untilMarked(editor, ['teacher']);
  });

  it('switches off for the workspace, and on again for one file in it', async () => {
    const editor = await openFile('workspace.md', 'The teacher is tired.');
    await untilMarked(editor, ['teacher']);
    await runCommand('genus.toggleWorkspace');
    assert.equal(settings().inspect('enable')?.workspaceValue, false);
    await untilMarked(editor, []);
    await runCommand('genus.toggleFile');
    await untilMarked(editor, ['teacher']);
    await settings().update('enable', undefined);
  });
});
