import { InputError, messageOf } from '../core/errors';

const FULL = 'the disk is full. Free some space and try again.';
const DENIED = 'permission is denied. Ask for access, or work in a folder of your own.';

const CAUSES: Record<string, string> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: 'the disk takes no file of this size. Work in a folder on another disk.',
  EACCES: DENIED,
  EPERM: 'it is protected, or open in another program. Close it there and try again.',
  EBUSY: 'it is open in another program. Close it there and try again.',
  EROFS: 'the disk is read-only. Work in a folder of your own.',
  EISDIR: 'it is a folder, not a file.',
  ENAMETOOLONG: 'the name is too long. Choose a shorter one.',
  ELOCKED: 'another window is still writing it. Try again.',
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why a file could not be used, and what to do, to follow a colon. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ''] ?? messageOf(error);
}

export function cannotRead(path: string, error: unknown): InputError {
  const cause = codeOf(error) === 'ENOENT' ? 'there is no such file.' : causeOf(error);
  return new InputError(`Cannot read ${path}: ${cause}`, { cause: error });
}

export function cannotWrite(path: string, error: unknown): InputError {
  const cause = codeOf(error) === 'ENOENT' ? 'its folder does not exist.' : causeOf(error);
  return new InputError(`Cannot write ${path}: ${cause}`, { cause: error });
}
