import { isAscii, isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import iconv from 'iconv-lite';
import { InputError } from '../core/errors';
import { checkSize } from '../core/formats/limits';
import { guessCodePage } from './code-page';
import { declaredEncoding } from './declared-encoding';
import { cannotRead } from './file-errors';

export interface TextEncoding {
  /** `utf-8`, `utf-16le`, `utf-16be`, `utf-32le`, `utf-32be` or a code page such as `windows-1252`. */
  name: string;
  bom: boolean;
}

export interface TextFile {
  /** Without the byte order mark; line ends as saved. */
  content: string;
  encoding: TextEncoding;
}

export interface EncodedText {
  bytes: Uint8Array;
  /** Tells the user that the encoding had to change. */
  notice?: string;
}

const BYTE_ORDER_MARKS = [
  ['utf-8', 'efbbbf'],
  ['utf-32le', 'fffe0000'],
  ['utf-32be', '0000feff'],
  ['utf-16le', 'fffe'],
  ['utf-16be', 'feff'],
] as const;

const SAMPLE_BYTES = 65536;
/** Starts the colour codes of a terminal's log, which is still text. */
const ESCAPE = '\x1B';

export interface DecodeOptions {
  /** Whether the file may name its own encoding, as XML, HTML and PO do. */
  mayDeclare?: boolean;
}

/** Throws `InputError`, with the path in its message. */
export function readTextFile(path: string, options?: DecodeOptions): Promise<TextFile> {
  return readWith(path, (bytes) => decodeText(bytes, options));
}

/** Reads a file within the size limit, and puts its path into any error. */
export async function readWith<T>(
  path: string,
  decode: (bytes: Uint8Array) => T | Promise<T>,
): Promise<T> {
  try {
    checkSize((await stat(path)).size);
    return await decode(await readFile(path));
  } catch (error) {
    throw cannotRead(path, error);
  }
}

/** Throws `InputError` for binary data, damaged text and files over the size limit. */
export function decodeText(data: Uint8Array, { mayDeclare }: DecodeOptions = {}): TextFile {
  checkSize(data.length);
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  const head = bytes.toString('hex', 0, 4);
  const [marked, mark = ''] = BYTE_ORDER_MARKS.find(([, hex]) => head.startsWith(hex)) ?? [];
  const body = bytes.subarray(mark.length / 2);
  // The bytes outvote a mark that names the wrong byte order.
  const wide = !marked || marked.startsWith('utf-16') ? utf16ByZeros(body) : undefined;
  const unicode = wide ?? marked ?? (isUtf8(body) ? 'utf-8' : undefined);
  if (!unicode) refuseBinary(body.toString('latin1', 0, SAMPLE_BYTES));
  const declared = mayDeclare && !wide && !marked ? fittingDeclaration(body) : undefined;
  const name = declared ?? unicode ?? (isMostlyUtf8(body) ? 'utf-8' : guessCodePage(body));
  const content = iconv.decode(body, name, { stripBOM: false });
  refuseBinary(content);
  if (content.includes('\0')) throw damagedText(content, '\0', 'a NUL character');
  if (!iconv.encode(content, name).equals(body)) {
    throw damagedText(content, '\uFFFD', `bytes that are not valid ${name}`);
  }
  return { content, encoding: { name, bom: marked !== undefined } };
}

/** Keeps the encoding if it can hold the text, and otherwise writes UTF-8 and says so. */
export function encodeText(content: string, encoding: TextEncoding): EncodedText {
  const bytes = iconv.encode(content, encoding.name, { addBOM: encoding.bom });
  // Without a mark, nothing shows that Devanagari's bytes are UTF-16.
  if (encoding.name.startsWith('utf-16') && !encoding.bom && !utf16ByZeros(bytes)) {
    return encodeText(content, { ...encoding, bom: true });
  }
  if (encoding.name.startsWith('utf-') || iconv.decode(bytes, encoding.name) === content) {
    return { bytes };
  }
  const lacking = [...new Set(content)].filter(
    (each) => iconv.decode(iconv.encode(each, encoding.name), encoding.name) !== each,
  );
  return {
    bytes: Buffer.from(content),
    notice: `The source is in ${encoding.name}, which cannot hold ${lacking.slice(0, 5).join(' ')}, so the result is in UTF-8.`,
  };
}

/** A file that was saved again in another encoding keeps its old declaration, so the bytes count too. */
function fittingDeclaration(bytes: Buffer): string | undefined {
  const name = declaredEncoding(bytes.toString('latin1', 0, SAMPLE_BYTES));
  if (!name || (isUtf8(bytes) && !isAscii(bytes))) return undefined;
  return iconv.encode(iconv.decode(bytes, name), name).equals(bytes) ? name : undefined;
}

/** Text in a Latin script has a zero in every other byte of its UTF-16. */
function utf16ByZeros(bytes: Buffer): string | undefined {
  const units = Math.min(bytes.length, SAMPLE_BYTES) >> 1;
  let [first, second] = [0, 0];
  for (let unit = 0; unit < units; unit++) {
    if (bytes[2 * unit] === 0) first++;
    if (bytes[2 * unit + 1] === 0) second++;
  }
  if (second > units / 2 && first < second / 10) return 'utf-16le';
  return first > units / 2 && second < first / 10 ? 'utf-16be' : undefined;
}

/** UTF-8 with a few bad bytes, which a code page would silently turn into nonsense. */
function isMostlyUtf8(bytes: Buffer): boolean {
  const text = bytes.toString('utf8');
  const bad = text.split('\uFFFD').length - 1;
  return text.replace(/[^\u00A0-\uFFFC]+/g, '').length >= bad;
}

/** Also for text that an editor has decoded. Throws `InputError`. */
export function refuseBinary(text: string): void {
  const sample = text.slice(0, SAMPLE_BYTES);
  const controls = sample
    .replace(/[\P{Cc}\t-\r\u0080-\u009F]+/gu, '')
    .replaceAll(ESCAPE, '').length;
  if (!text.startsWith('%PDF-') && controls <= 2 + sample.length / 50) return;
  throw new InputError('This is binary data, not text. Save it as plain text or Markdown first.');
}

function damagedText(content: string, sign: string, fault: string): InputError {
  const at = content.indexOf(sign);
  const line = (at < 0 ? content : content.slice(0, at)).split(/\r\n?|\n/).length;
  return new InputError(
    `Line ${line} has ${fault}: the file is damaged or binary. Mend it and save it as UTF-8.`,
  );
}
