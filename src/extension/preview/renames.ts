import { posix } from 'node:path';
import * as vscode from 'vscode';
import { reportingErrors } from '../commands';
import { fileNameOf } from '../documents';

/** What follows a source's name in that of its decisions, and in those of its edits. */
const STORED_ENDING = /^(?:\.[a-z]{2})?\.genus\.json$/;

/** Takes a source's decisions and edits along when it is renamed or moved in the editor. */
export function followRenames(): vscode.Disposable {
  return vscode.workspace.onDidRenameFiles(({ files }) => {
    for (const { oldUri, newUri } of files) {
      if (oldUri.scheme === 'file') void reportingErrors(() => moveStoredFiles(oldUri, newUri));
    }
  });
}

async function moveStoredFiles(from: vscode.Uri, to: vscode.Uri): Promise<void> {
  const { fs } = vscode.workspace;
  const source = fileNameOf(from);
  const folder = from.with({ path: posix.dirname(from.path) });
  const names = new Set((await fs.readDirectory(folder)).map(([name]) => name));
  for (const name of names) {
    const ending = name.startsWith(source) ? name.slice(source.length) : '';
    if (!STORED_ENDING.test(ending)) continue;
    // guide.md.genus.json is guide.md's, and not the edits of a file named guide.
    const other = name.replace(/\.genus\.json$/, '');
    if (other !== source && names.has(other)) continue;
    await fs.rename(from.with({ path: from.path + ending }), to.with({ path: to.path + ending }));
  }
}
