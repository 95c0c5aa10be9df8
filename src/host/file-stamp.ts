import { stat } from 'node:fs/promises';

/** Changes when a file is written, replaced or removed, so that it is read only then. */
export function fileStamp(path: string): Promise<string> {
  return stat(path).then(
    ({ ino, size, mtimeMs, ctimeMs }) => [ino, size, mtimeMs, ctimeMs].join(),
    (error: NodeJS.ErrnoException) => String(error.code),
  );
}
