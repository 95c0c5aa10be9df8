import { createHash } from 'node:crypto';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { InstalledModel } from '../model';
import { locateModelFiles, requireTranslator } from './model-folder';

/** A model in the user's own folder is read in place; what is derived from it goes to the store. */
export async function openOwnFolder(path: string, home: string): Promise<InstalledModel> {
  const { folder, files } = await locateModelFiles(path);
  await requireTranslator(join(folder, 'config.json'), path, files);
  const stats = await Promise.all(files.map((name) => stat(join(folder, name))));
  // The user may train the model further, which makes the derived weights wrong.
  const version = shortHash(stats.map(({ size, mtimeMs }) => `${size} ${mtimeMs}`).join());
  const versions = derivedVersionsFolder(path, home);
  await mkdir(join(versions, version), { recursive: true });
  for (const other of await readdir(versions)) {
    if (other === version) continue;
    // Windows refuses while an engine still has the old weights open.
    await rm(join(versions, other), { recursive: true, force: true }).catch(() => undefined);
  }
  return { name: path, folder, derivedFolder: join(versions, version) };
}

export function derivedVersionsFolder(path: string, home: string): string {
  return join(home, 'folders', shortHash(path));
}

function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
