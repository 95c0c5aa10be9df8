import { accessSync, constants, existsSync, fstatSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '../core/errors';
import { cannotWrite, causeOf } from '../host/file-errors';
import type { SourceFile } from '../host/source-file';
import { writeWhole } from '../host/write-whole';
import { isFolder, isSameFile, isStream, type FileRef } from './file-kinds';
import { tell } from './terminal';

const STDOUT = 1;

/** Writes the whole result at once: in UTF-8, unless it is given a source to be saved like. */
export type WriteResult = (content: string, like?: SourceFile) => Promise<void>;

/** Checks the destination now, so that no long run ends in a result with nowhere to go. */
export function openOutput(output: string | undefined, inputs: readonly FileRef[]): WriteResult {
  const path = output === '-' ? undefined : output;
  if (inputs.some((input) => isSameFile(input, path ?? STDOUT))) {
    throw new InputError(
      `${path ?? 'Standard output'} is a file that this command reads. Write to another file.`,
    );
  }
  const obstacle = path === undefined ? undefined : findObstacle(path);
  if (obstacle) throw new InputError(`Cannot write ${path}: ${obstacle}`);

  return async (content, like) => {
    if (like) refuseArchiveOnTerminal(output, like);
    // A terminal shows UTF-8, whatever the file was saved in.
    const kept = isTerminal(output) ? undefined : like;
    const { bytes, notice } = (await kept?.toBytes(content)) ?? { bytes: Buffer.from(content) };
    if (notice) tell(`warning: ${notice}`);
    if (path === undefined) return printWhole(bytes);
    if (!isStream(path)) return writeWhole(path, bytes);
    await writeFile(path, bytes).catch((error: unknown) =>
      Promise.reject(cannotWrite(path, error)),
    );
  };
}

/** Redirected to a file, `process.stdout` drops without a word what a full disk does not take. */
function printWhole(bytes: Uint8Array): void {
  if (!fstatSync(STDOUT).isFile()) return void process.stdout.write(bytes);
  try {
    writeFileSync(STDOUT, bytes);
  } catch (error) {
    throw cannotWrite('the whole result', error);
  }
}

export function refuseArchiveOnTerminal(output: string | undefined, { format }: SourceFile): void {
  if (!format.unpack || !isTerminal(output)) return;
  throw new InputError(`A terminal cannot show a ${format.name} file. Add -o and a file's name.`);
}

function isTerminal(output: string | undefined): boolean {
  return (output ?? '-') === '-' && process.stdout.isTTY;
}

function findObstacle(path: string): string | undefined {
  if (path === '') return 'the name is empty.';
  if (isFolder(path) || /[\\/]$/.test(path)) return 'it is a folder, not a file.';
  if (!isFolder(dirname(path))) return `there is no folder ${dirname(path)}.`;
  try {
    if (existsSync(path)) accessSync(path, constants.W_OK);
    if (!isStream(path)) accessSync(dirname(path), constants.W_OK);
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}
