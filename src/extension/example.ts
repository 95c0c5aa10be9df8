import * as vscode from 'vscode';

/** Opens a copy, so that the user can edit it and the installed example stays as it is. */
export async function openExample(extensionUri: vscode.Uri): Promise<void> {
  const file = vscode.Uri.joinPath(extensionUri, 'examples', 'open-day.md');
  const content = new TextDecoder().decode(await vscode.workspace.fs.readFile(file));
  const copy = await vscode.workspace.openTextDocument({ language: 'markdown', content });
  // Beside the walkthrough, so that its next step stays in sight.
  const { activeTab } = vscode.window.tabGroups.activeTabGroup;
  const coversPage = activeTab !== undefined && activeTab.input === undefined;
  await vscode.window.showTextDocument(copy, coversPage ? vscode.ViewColumn.Beside : undefined);
}
