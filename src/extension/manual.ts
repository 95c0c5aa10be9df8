import * as vscode from 'vscode';

/** Shows the manual that ships in the package, so that it needs no network. */
export async function openManual(extensionUri: vscode.Uri): Promise<void> {
  const guide = vscode.Uri.joinPath(extensionUri, 'docs', 'user-guide.md');
  await vscode.commands.executeCommand('markdown.showPreview', guide);
}
