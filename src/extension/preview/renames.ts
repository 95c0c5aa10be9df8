import { posix } from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../../core/errors';
import { sourcePathOf } from '../../protocol/sources';
import { fileNameOf } from '../documents';
import type { Outbox } from './outbox';

/** Of a file, or of a folder with all that is in it. */
export type Rename = vscode.FileRenameEvent['files'][number];

/** What follows a source's name in that of its decisions, and in those of its edits. */
const STORED_ENDING = /^(?:\.[a-z]{2})?\.genus\.json$/;

/** A document's new address, if these renames give it one. */
export function renamed(uri: string, renames: readonly Rename[]): string | undefined {
  const parsed = vscode.Uri.parse(uri);
  const rename = renames.find(({ oldUri }) => `${parsed.path}/`.startsWith(`${oldUri.path}/`));
  if (!rename || !sourcePathOf(uri)) return undefined;
  const path = rename.newUri.path + parsed.path.slice(rename.oldUri.path.length);
  return parsed.with({ authority: rename.newUri.authority, path }).toString();
}

/** Takes the decisions and edits of renamed sources along, also edits that are not stored yet. */
export async function moveWork(renames: readonly Rename[], outbox: Outbox): Promise<void> {
  const left: string[] = [];
  await outbox.readdress(
    (uri) => renamed(uri, renames),
    async () => {
      for (const rename of renames) left.push(...(await moveStoredFiles(rename)));
    },
  );
  if (left.length === 0) return;
  throw new InputError(
    `The decisions or edits in ${left.join(', ')} could not follow their source. ` +
      'If a file of their new name is in the way, remove it, and rename them as the source.',
  );
}

/** Gives the names of those that had to stay. None replaces another's file. */
async function moveStoredFiles({ oldUri: from, newUri: to }: Rename): Promise<string[]> {
  if (from.scheme !== 'file') return [];
  const { fs } = vscode.workspace;
  const source = fileNameOf(from);
  const folder = from.with({ path: posix.dirname(from.path) });
  const names = new Set((await fs.readDirectory(folder)).map(([name]) => name));
  const left: string[] = [];
  for (const name of names) {
    const ending = name.startsWith(source) ? name.slice(source.length) : '';
    if (!STORED_ENDING.test(ending)) continue;
    // guide.md.genus.json is guide.md's, and not the edits of a file named guide.
    const other = name.replace(/\.genus\.json$/, '');
    if (other !== source && names.has(other)) continue;
    await fs
      .rename(from.with({ path: from.path + ending }), to.with({ path: to.path + ending }))
      .then(undefined, () => left.push(name));
  }
  return left;
}
