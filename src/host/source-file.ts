import type { Format } from '../core/formats/segment';
import { formatOfPath } from '../core/formats';
import { checkSize } from '../core/formats/limits';
import { plainText } from '../core/formats/plain-text';
import { splice } from '../core/text/span';
import { declaredEncoding, findDeclarations } from './declared-encoding';
import { decodeText, encodeText, readWith, type EncodedText, type TextEncoding } from './text-file';

/** A file to translate, whatever its bytes are. */
export interface SourceFile {
  format: Format;
  /** What `format.parse` reads. */
  content: string;
  /** Missing for an archive, whose content is not for people to read. */
  encoding?: TextEncoding;
  /** The file again, around content that `SourceDocument.write` gave. */
  toBytes(content: string): Promise<EncodedText>;
}

/** A file of an unknown extension is plain text. Throws `InputError`, with the path in its message. */
export function readSourceFile(
  path: string,
  format = formatOfPath(path) ?? plainText,
): Promise<SourceFile> {
  return readWith(path, (bytes) => decodeSource(bytes, format));
}

/** Throws `InputError`. */
export async function decodeSource(bytes: Uint8Array, format: Format): Promise<SourceFile> {
  checkSize(bytes.length);
  if (format.unpack) {
    const unpacked = await format.unpack(bytes);
    const toBytes = async (content: string) => ({ bytes: await unpacked.pack(content) });
    return { format, content: unpacked.content, toBytes };
  }
  // Prose may quote a declaration, but never makes one.
  const mayDeclare = !format.takesTags;
  const { content, encoding } = decodeText(bytes, { mayDeclare });
  const encode = mayDeclare ? encodeDeclared : encodeText;
  // Unchanged, a file keeps even a byte order mark that is wrong.
  const toBytes = (written: string) =>
    Promise.resolve(written === content ? { bytes } : encode(written, encoding));
  return { format, content, encoding, toBytes };
}

/** Makes the declaration true: the encoding may have had to change, or never have been the declared. */
function encodeDeclared(content: string, encoding: TextEncoding): EncodedText {
  const encoded = encodeText(content, encoding);
  const isMisdeclared =
    encoding.name === 'utf-8' &&
    !encoding.bom &&
    (declaredEncoding(content) ?? 'utf-8') !== 'utf-8';
  if (!encoded.notice && !isMisdeclared) return encoded;
  const declarations = findDeclarations(content).map((span) => ({ ...span, text: 'UTF-8' }));
  // A page that declares nothing is read as Windows-1252, unless it has a byte order mark.
  const mark = declarations.length === 0 && /^\s*</.test(content) ? '\uFEFF' : '';
  return { ...encoded, bytes: Buffer.from(mark + splice(content, declarations)) };
}
