import { rm } from 'node:fs/promises';
import { InputError, messageOf } from '../core/errors';
import { cannotWrite, codeOf } from './file-errors';
import { withFileLock } from './file-lock';
import { readTextFile } from './text-file';
import { writeWhole } from './write-whole';

/** One kind of file that Genus keeps for the user, such as decisions or edits. */
export interface StoredKind<Content> {
  /** Gets '' where there is no file. Throws for a damaged file and for a newer one. */
  parse(text: string): Content;
  serialise(content: Content): string;
  /** A file with nothing to keep is removed. */
  isEmpty(content: Content): boolean;
}

/** Empty if there is no file. Throws `InputError` for a damaged or newer one. */
export async function readStoredFile<Content>(
  path: string,
  kind: StoredKind<Content>,
): Promise<Content> {
  return (await load(path, kind)).content;
}

/**
 * Applies a change to the file as it is on disk now, so that two windows lose nothing of each
 * other's, and gives what it then holds. A file that cannot be read is left as it is.
 */
export async function updateStoredFile<Content>(
  path: string,
  kind: StoredKind<Content>,
  change: (content: Content) => Content,
): Promise<Content> {
  const unwritable = (error: unknown): never => {
    throw cannotWrite(path, error);
  };
  return withFileLock(path, async () => {
    const { content, lineEnd } = await load(path, kind);
    const changed = change(content);
    if (kind.isEmpty(changed)) await rm(path, { force: true }).catch(unwritable);
    else await writeWhole(path, kind.serialise(changed).replaceAll('\n', lineEnd));
    return changed;
  });
}

async function load<Content>(
  path: string,
  kind: StoredKind<Content>,
): Promise<{ content: Content; lineEnd: string }> {
  const text = await readTextFile(path).then(
    (file) => file.content,
    (error: unknown) => {
      if (error instanceof InputError && codeOf(error.cause) === 'ENOENT') return '';
      throw error;
    },
  );
  try {
    return { content: kind.parse(text), lineEnd: text.includes('\r\n') ? '\r\n' : '\n' };
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${messageOf(error)}. The file was left as it is.`, {
      cause: error,
    });
  }
}
