import { createReadStream, fstatSync } from 'node:fs';
import { extname } from 'node:path';
import type { Readable } from 'node:stream';
import { InputError } from '../core/errors';
import { formatNamed, formatOfPath, FORMATS } from '../core/formats';
import { checkSize } from '../core/formats/limits';
import type { Format } from '../core/formats/segment';
import { decisionPathOf } from '../host/decision-file';
import { editPathOf } from '../host/edit-file';
import { cannotRead } from '../host/file-errors';
import { findPeopleList } from '../host/people-list';
import { decodeSource, readSourceFile, type SourceFile } from '../host/source-file';
import { TARGET_LANGUAGES } from '../protocol/settings';
import { isStream, type FileRef } from './file-kinds';
import { keepForRestart } from './larger-heap';
import type { FileOptions } from './options';
import { tell } from './terminal';

export interface Input extends SourceFile {
  /** How messages name the file. */
  label: string;
  /** Missing for standard input. */
  path?: string;
  /** Whether each line is a document of its own. */
  lines: boolean;
}

export async function readInput(
  file: string,
  options: Pick<FileOptions, 'format' | 'lines'>,
): Promise<Input> {
  const lines = options.lines ?? false;
  const chosen = options.format === undefined ? undefined : formatNamed(options.format);
  const named = chosen ?? formatOfPath(file);
  const format = named ?? formatNamed('text');
  if (lines && !format.takesTags) {
    throw new InputError(`--lines is for text and Markdown, and this is read as ${format.name}.`);
  }
  if (file === '-') return { ...(await readStandardInput(format)), label: '<stdin>', lines };
  const source = isStream(file)
    ? await readStream(createReadStream(file), file, format)
    : await readSourceFile(file, format);
  if (!named && !lines) refuseUnknownExtension(file);
  return { ...source, label: file, path: file, lines };
}

/** The files that reading the argument involves. No result may replace one of them. */
export function filesBehind(file: string): FileRef[] {
  if (file === '-') return [0];
  const edits = TARGET_LANGUAGES.map((code) => editPathOf(file, code));
  return [file, decisionPathOf(file), ...edits, findPeopleList(file) ?? file];
}

/** Line-by-line corpora have all sorts of extensions; any other unknown one may be markup. */
function refuseUnknownExtension(path: string): void {
  if (extname(path) === '') return;
  const known = FORMATS.flatMap(({ extensions }) => extensions).join(' ');
  throw new InputError(
    `Cannot read ${path}: Genus knows no ${extname(path)} files, only ${known}. ` +
      'To read it as plain text, add --format text.',
  );
}

function readStandardInput(format: Format): Promise<SourceFile> {
  // Node would present a folder as an empty stream.
  if (fstatSync(0).isDirectory()) throw new InputError('Standard input is a folder, not a file.');
  if (process.stdin.isTTY) {
    tell(`Type the text, and end it with ${process.platform === 'win32' ? 'Ctrl+Z' : 'Ctrl+D'}.`);
  }
  return readStream(process.stdin, 'standard input', format);
}

/** A pipe tells no size beforehand, so the limit is checked as it is read. */
async function readStream(stream: Readable, label: string, format: Format): Promise<SourceFile> {
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      checkSize((size += chunk.length));
      chunks.push(chunk);
    }
    const bytes = Buffer.concat(chunks);
    if (stream === process.stdin) keepForRestart(bytes);
    return await decodeSource(bytes, format);
  } catch (error) {
    throw cannotRead(label, error);
  }
}
