import { access, constants, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { InputError, messageOf } from '../core/errors';
import {
  parseDecisions,
  serialiseDecisions,
  type DecisionFile,
} from '../core/people/decision-json';
import { readTextFile } from './text-file';

/** A lock that a crash left behind goes stale well before the retries run out. */
const LOCKING = {
  realpath: false,
  stale: 5000,
  retries: { retries: 60, factor: 1.5, minTimeout: 10, maxTimeout: 200, randomize: true },
  // The default would end the process; an atomic write is still whole without its lock.
  onCompromised: () => undefined,
};

/** The extension stays in the name, so that guide.md and guide.txt keep their own decisions. */
export function decisionPathOf(sourcePath: string): string {
  return `${sourcePath}.genus.json`;
}

/** Empty if there is no file. Throws `InputError` for a damaged or newer one. */
export async function readDecisionFile(sourcePath: string): Promise<DecisionFile> {
  return (await load(decisionPathOf(sourcePath))).file;
}

/**
 * Applies a change to the file as it is on disk now, so that two windows lose nothing of each
 * other's. A file that cannot be read is left as it is.
 */
export async function updateDecisionFile(
  sourcePath: string,
  change: (file: DecisionFile) => DecisionFile,
): Promise<void> {
  const path = decisionPathOf(sourcePath);
  const unwritable = (error: unknown): never => {
    throw new InputError(`Cannot save ${path}: ${causeOf(error)}`, { cause: error });
  };
  await access(dirname(path), constants.W_OK).catch(unwritable);
  const release = await lock(path, LOCKING).catch(unwritable);
  try {
    const { file, lineEnd } = await load(path);
    const changed = change(file);
    const holdsMore = Object.entries(changed).some(
      ([key, value]) => key !== 'version' && key !== 'decisions' && value !== undefined,
    );
    const json = serialiseDecisions(changed).replaceAll('\n', lineEnd);
    const keep = changed.decisions.length > 0 || holdsMore;
    await (keep ? writeFileAtomic(path, json) : rm(path, { force: true })).catch(unwritable);
  } finally {
    await release().catch(() => undefined);
  }
}

async function load(path: string): Promise<{ file: DecisionFile; lineEnd: string }> {
  const content = await readTextFile(path).then(
    (file) => file.content,
    (error: unknown) => {
      if (error instanceof InputError && codeOf(error.cause) === 'ENOENT') return '';
      throw error;
    },
  );
  try {
    return { file: parseDecisions(content), lineEnd: content.includes('\r\n') ? '\r\n' : '\n' };
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${messageOf(error)}. The file was left as it is.`, {
      cause: error,
    });
  }
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

function causeOf(error: unknown): string {
  const causes: Record<string, string> = {
    EACCES: 'permission is denied.',
    EROFS: 'the folder is read-only.',
    ENOENT: 'its folder does not exist.',
    ENOSPC: 'the disk is full.',
    ELOCKED: 'another window is still writing it. Try again.',
  };
  return causes[codeOf(error) ?? ''] ?? messageOf(error);
}
