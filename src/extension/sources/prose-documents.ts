import { posix } from 'node:path';
import * as vscode from 'vscode';
import { PROSE_SCHEME, ReadProse } from '../../protocol/sources';
import type { Server } from '../server';

/** Shows the prose of archives as read-only documents, which follow their files on disk. */
export function provideProse(server: Server): vscode.Disposable {
  const changed = new vscode.EventEmitter<vscode.Uri>();
  const watchers = new Map<string, vscode.Disposable>();
  const watch = ({ uri }: vscode.TextDocument) => {
    if (uri.scheme !== PROSE_SCHEME || watchers.has(uri.toString())) return;
    const folder = uri.with({ scheme: 'file', path: posix.dirname(uri.path) });
    // Not by name, which may hold characters that a pattern would take for its own.
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(folder, `*${posix.extname(uri.path)}`),
    );
    const refresh = ({ path }: vscode.Uri) =>
      posix.basename(path) === posix.basename(uri.path) && changed.fire(uri);
    watcher.onDidChange(refresh);
    watcher.onDidCreate(refresh);
    watchers.set(uri.toString(), watcher);
  };
  return vscode.Disposable.from(
    changed,
    vscode.workspace.registerTextDocumentContentProvider(PROSE_SCHEME, {
      onDidChange: changed.event,
      provideTextDocumentContent: (uri, token) =>
        server.request(ReadProse, { uri: uri.toString() }, token),
    }),
    vscode.workspace.onDidOpenTextDocument(watch),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => {
      watchers.get(uri.toString())?.dispose();
      watchers.delete(uri.toString());
    }),
    { dispose: () => watchers.forEach((watcher) => watcher.dispose()) },
  );
}
