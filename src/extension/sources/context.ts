import * as vscode from 'vscode';
import { isServed, onDidServe } from './served';

/** Keeps `genus.sources`, which shows Genus's buttons and keys in the files that it serves. */
export function publishSources(): vscode.Disposable {
  let published = '';
  const update = () => {
    const sources = vscode.workspace.textDocuments.filter(isServed).map(({ uri }) => uri);
    if (published === sources.join()) return;
    published = sources.join();
    void vscode.commands.executeCommand('setContext', 'genus.sources', sources);
  };
  update();
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(update),
    vscode.workspace.onDidCloseTextDocument(update),
    onDidServe(update),
  );
}
