import { access, constants, writeFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import { cannotWrite, codeOf } from './file-errors';

/** The file gets all of the content or stays as it was. Throws `InputError`, which says why. */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  // The library takes a short write for a whole one, so a disk that fills up would cut the file
  // unnoticed. It waits for this hook before it syncs and renames its draft.
  const tmpfileCreated = (draft: string): unknown => writeFile(draft, content);
  try {
    await requireReplaceable(path);
    await writeFileAtomic(path, '', { tmpfileCreated });
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** Renaming would replace a file that its owner has made read-only. */
async function requireReplaceable(path: string): Promise<void> {
  await access(path, constants.W_OK).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT') throw error;
  });
}
