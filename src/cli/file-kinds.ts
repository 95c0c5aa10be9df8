import { fstatSync, statSync, type BigIntStats } from 'node:fs';

/** A path, or an open descriptor such as 0 for standard input. */
export type FileRef = string | number;

export function isFolder(path: string): boolean {
  return statsOf(path)?.isDirectory() ?? false;
}

/** A pipe or a device: it has no size, and cannot be replaced by renaming. */
export function isStream(path: string): boolean {
  const stats = statsOf(path);
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

/** Sees through links, other spellings of a path, and the shell's redirections. */
export function isSameFile(a: FileRef, b: FileRef): boolean {
  const [first, second] = [statsOf(a), statsOf(b)];
  if (!first?.isFile() || !second) return false;
  // Some network drives number no files.
  return first.ino === 0n ? a === b : first.dev === second.dev && first.ino === second.ino;
}

function statsOf(file: FileRef): BigIntStats | undefined {
  try {
    const bigint = true;
    return typeof file === 'number' ? fstatSync(file, { bigint }) : statSync(file, { bigint });
  } catch {
    return undefined;
  }
}
