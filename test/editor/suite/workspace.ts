import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { until } from '../until';

export const runCommand = vscode.commands.executeCommand;

export function pathOf(name: string): string {
  const folder = vscode.workspace.workspaceFolders?.[0];
  assert.ok(folder);
  return join(folder.uri.fsPath, name);
}

export async function openFile(name: string, content: string | Buffer): Promise<vscode.TextEditor> {
  await writeFile(pathOf(name), content);
  return vscode.window.showTextDocument(vscode.Uri.file(pathOf(name)), { preview: false });
}

/** Saves first, since a dirty file would open a dialog. */
export async function closeEverything(): Promise<void> {
  await vscode.workspace.saveAll(false);
  await runCommand('workbench.action.closeAllEditors');
}

export function rangeOf({ document }: vscode.TextEditor, words: string): vscode.Range {
  const start = document.getText().indexOf(words);
  assert.ok(start >= 0, `"${words}" is not in the text`);
  return new vscode.Range(document.positionAt(start), document.positionAt(start + words.length));
}

export function select(editor: vscode.TextEditor, ...phrases: string[]): void {
  editor.selections = phrases
    .map((words) => rangeOf(editor, words))
    .map(({ start, end }) => new vscode.Selection(start, end));
}

export function diagnosticsOf({ document }: vscode.TextEditor): vscode.Diagnostic[] {
  return vscode.languages
    .getDiagnostics(document.uri)
    .filter(({ source }) => source?.toLowerCase() === 'genus');
}

/** Waits until exactly these words carry a diagnostic. */
export function untilMarked(editor: vscode.TextEditor, expected: string[]): Promise<void> {
  return until(() => {
    const marked = diagnosticsOf(editor).map(({ range }) => editor.document.getText(range));
    assert.deepEqual(marked.sort(), expected.toSorted());
  });
}

export function quickFix(
  editor: vscode.TextEditor,
  words: string,
  isWanted: (action: vscode.CodeAction) => boolean,
): Promise<vscode.CodeAction> {
  return until(async () => {
    const actions = await runCommand<vscode.CodeAction[]>(
      'vscode.executeCodeActionProvider',
      editor.document.uri,
      rangeOf(editor, words),
    );
    const action = actions.find(isWanted);
    assert.ok(action, `Only these fixes: ${actions.map(({ title }) => title).join('; ')}`);
    return action;
  });
}

export async function applyFix({ edit, command }: vscode.CodeAction): Promise<void> {
  if (edit) await vscode.workspace.applyEdit(edit);
  if (command) await runCommand(command.command, ...(command.arguments ?? []));
}
