import { rm } from 'node:fs/promises';
import { lock } from 'proper-lockfile';
import { InputError, messageOf } from '../core/errors';
import { cannotWrite, codeOf } from './file-errors';
import { readTextFile } from './text-file';
import { writeWhole } from './write-whole';

/** A lock that a crash left behind goes stale well before the retries run out. */
const LOCKING = {
  realpath: false,
  stale: 5000,
  retries: { retries: 60, factor: 1.5, minTimeout: 10, maxTimeout: 200, randomize: true },
  // The default would end the process; an atomic write is still whole without its lock.
  onCompromised: () => undefined,
};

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
  const release = await lockOrWait(path).catch(unwritable);
  try {
    const { content, lineEnd } = await load(path, kind);
    const changed = change(content);
    if (kind.isEmpty(changed)) await rm(path, { force: true }).catch(unwritable);
    else await writeWhole(path, kind.serialise(changed).replaceAll('\n', lineEnd));
    return changed;
  } finally {
    await release().catch(() => undefined);
  }
}

/** The library would retry any failure, also in a folder that is full or read-only. */
function lockOrWait(path: string): Promise<() => Promise<void>> {
  return lock(path, { ...LOCKING, retries: 0 }).catch((error: unknown) =>
    codeOf(error) === 'ELOCKED' ? lock(path, LOCKING) : Promise.reject(error),
  );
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
