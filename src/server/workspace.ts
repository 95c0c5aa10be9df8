import { dirname, resolve, sep } from 'node:path';
import type { Connection } from 'vscode-languageserver';
import { sourcePathOf } from '../protocol/sources';

/** The client's folders. */
export class Workspace {
  /** Whether the client has folders to tell of. */
  canAsk = false;

  constructor(private readonly connection: Connection) {}

  /** The workspace folder of a document; for one outside them all, its own folder. */
  async folderOf(uri?: string): Promise<string | undefined> {
    const asked = this.canAsk ? await this.connection.workspace.getWorkspaceFolders() : null;
    const folders = (asked ?? []).flatMap((folder) => sourcePathOf(folder.uri) ?? []);
    const path = uri && sourcePathOf(uri);
    if (!path) return folders[0];
    const [innermost] = folders
      .filter((folder) => path.startsWith(folder.endsWith(sep) ? folder : folder + sep))
      .sort((a, b) => b.length - a.length);
    return innermost ?? dirname(path);
  }

  async resolve(paths: readonly string[], uri?: string): Promise<string[]> {
    const folder = paths.length > 0 ? await this.folderOf(uri) : undefined;
    return paths.map((path) => resolve(folder ?? '', path));
  }
}
