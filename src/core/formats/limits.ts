import { InputError } from '../errors';

const MAX_FILE_MEGABYTES = 50;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;
const MAX_UNPACKED_MEGABYTES = 200;
const MAX_NESTING = 200;

export function checkSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new InputError(`The file is over the limit of ${MAX_FILE_MEGABYTES} MB. Split it first.`);
}

export function checkUnpackedSize(bytes: number): void {
  if (bytes <= MAX_UNPACKED_MEGABYTES * 1024 * 1024) return;
  throw new InputError(
    `The archive unpacks to more than the limit of ${MAX_UNPACKED_MEGABYTES} MB.`,
  );
}

export function checkNesting(depth: number): void {
  if (depth <= MAX_NESTING) return;
  throw new InputError(`The markup is nested deeper than the limit of ${MAX_NESTING} levels.`);
}

/** An error that names the line of an offset. */
export function errorAt(content: string, offset: number, cause: string): InputError {
  const line = (content.slice(0, offset).match(/\r\n?|\n/g)?.length ?? 0) + 1;
  return new InputError(`Line ${line}: ${cause}`);
}
