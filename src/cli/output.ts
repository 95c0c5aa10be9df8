import { accessSync, constants, existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError, messageOf } from '../core/errors';
import { encodeText, type TextEncoding } from '../host/text-file';
import { isFolder, isSameFile, isStream, type FileRef } from './file-kinds';
import { tell } from './terminal';

/** Writes the whole result at once: in UTF-8, unless it is given the source's encoding. */
export type WriteResult = (content: string, encoding?: TextEncoding) => Promise<void>;

/** Checks the destination now, so that no long run ends in a result with nowhere to go. */
export function openOutput(output: string | undefined, inputs: readonly FileRef[]): WriteResult {
  const path = output === '-' ? undefined : output;
  if (inputs.some((input) => isSameFile(input, path ?? 1))) {
    throw new InputError(
      `${path ?? 'Standard output'} is a file that this command reads. Write to another file.`,
    );
  }
  const obstacle = path === undefined ? undefined : findObstacle(path);
  if (obstacle) throw new InputError(`Cannot write ${path}: ${obstacle}.`);

  return async (content, encoding) => {
    // A terminal shows UTF-8, whatever the file was saved in.
    const kept = path === undefined && process.stdout.isTTY ? undefined : encoding;
    const { bytes, notice } = encodeText(content, kept ?? { name: 'utf-8', bom: false });
    if (notice) tell(`warning: ${notice}`);
    if (path === undefined) return void process.stdout.write(bytes);
    try {
      await (isStream(path) ? writeFile(path, bytes) : writeFileAtomic(path, Buffer.from(bytes)));
    } catch (error) {
      throw new InputError(`Cannot write ${path}: ${messageOf(error)}`);
    }
  };
}

function findObstacle(path: string): string | undefined {
  if (path === '') return 'the name is empty';
  if (isFolder(path) || /[\\/]$/.test(path)) return 'it is a folder, not a file';
  if (!isFolder(dirname(path))) return `there is no folder ${dirname(path)}`;
  try {
    if (existsSync(path)) accessSync(path, constants.W_OK);
    if (!isStream(path)) accessSync(dirname(path), constants.W_OK);
    return undefined;
  } catch {
    return 'permission is denied';
  }
}
