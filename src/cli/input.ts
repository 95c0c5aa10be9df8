import { createReadStream, fstatSync } from 'node:fs';
import { extname } from 'node:path';
import type { Readable } from 'node:stream';
import { InputError, messageOf } from '../core/errors';
import { formatNamed, formatOfPath, FORMATS } from '../core/formats';
import { checkSize } from '../core/formats/limits';
import type { Format } from '../core/formats/segment';
import { decisionPathOf } from '../host/decision-file';
import { decodeText, readTextFile, type TextFile } from '../host/text-file';
import { isStream, type FileRef } from './file-kinds';
import type { FileOptions } from './options';
import { tell } from './terminal';

export interface Input extends TextFile {
  /** How messages name the file. */
  label: string;
  /** Missing for standard input. */
  path?: string;
  format: Format;
  /** Whether each line is a document of its own. */
  lines: boolean;
}

export async function readInput(file: string, options: FileOptions): Promise<Input> {
  const lines = options.lines ?? false;
  const chosen = options.format === undefined ? undefined : formatNamed(options.format);
  if (file === '-') {
    const format = chosen ?? formatNamed('text');
    return { ...(await readStandardInput()), label: '<stdin>', format, lines };
  }
  const format = chosen ?? formatOfPath(file);
  const text = isStream(file)
    ? await readStream(createReadStream(file), file)
    : await readTextFile(file);
  return { ...text, label: file, path: file, format: format ?? assumeText(file, lines), lines };
}

/** The files that reading the argument involves. No result may replace one of them. */
export function filesBehind(file: string): FileRef[] {
  return file === '-' ? [0] : [file, decisionPathOf(file)];
}

/** Line-by-line corpora have all sorts of extensions; any other unknown one may be markup. */
function assumeText(path: string, lines: boolean): Format {
  if (lines || extname(path) === '') return formatNamed('text');
  const known = FORMATS.flatMap(({ extensions }) => extensions).join(' ');
  throw new InputError(
    `Cannot read ${path}: Genus knows no ${extname(path)} files, only ${known}. ` +
      'To read it as plain text, add --format text.',
  );
}

function readStandardInput(): Promise<TextFile> {
  // Node would present a folder as an empty stream.
  if (fstatSync(0).isDirectory()) throw new InputError('Standard input is a folder, not a file.');
  if (process.stdin.isTTY) {
    tell(`Type the text, and end it with ${process.platform === 'win32' ? 'Ctrl+Z' : 'Ctrl+D'}.`);
  }
  return readStream(process.stdin, 'standard input');
}

/** A pipe tells no size beforehand, so the limit is checked as it is read. */
async function readStream(stream: Readable, label: string): Promise<TextFile> {
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      checkSize((size += chunk.length));
      chunks.push(chunk);
    }
    return decodeText(Buffer.concat(chunks));
  } catch (error) {
    throw new InputError(`Cannot read ${label}: ${messageOf(error)}`);
  }
}
