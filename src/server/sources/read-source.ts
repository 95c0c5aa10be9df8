import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { InputError } from '../../core/errors';
import { formatNamed, formatOfPath, FORMATS } from '../../core/formats';
import type { Format, SourceDocument } from '../../core/formats/segment';
import { readSourceFile, type SourceFile } from '../../host/source-file';
import { refuseBinary } from '../../host/text-file';
import { PROSE_SCHEME, sourcePathOf } from '../../protocol/sources';
import { proseViewOf } from './prose-view';

/** One version of a document, parsed. */
export interface Source {
  /** What the segments' offsets count in. */
  text: TextDocument;
  format: Format;
  source: SourceDocument;
  /** For an archive, which the server reads from disk: the way back to its bytes. */
  file?: SourceFile;
}

/** Parses the text as it is at the call. Throws `InputError`. */
export async function readSource(live: TextDocument, language: string): Promise<Source> {
  const { uri, languageId, version } = live;
  const frozen = (content: string) => TextDocument.create(uri, languageId, version, content);
  if (URI.parse(uri).scheme === PROSE_SCHEME) {
    const { file, source } = await readArchive(uri, language);
    return { text: frozen(source.content), format: file.format, source, file };
  }
  const [format, content] = [formatOf(live), live.getText()];
  refuseBinary(content);
  return { text: frozen(content), format, source: format.parse(content, { language }) };
}

export async function readArchive(uri: string, language?: string) {
  const path = sourcePathOf(uri);
  if (!path) throw new InputError('Save this document first.');
  const file = await readSourceFile(path);
  return { file, source: proseViewOf(file.format.parse(file.content, { language })) };
}

/** A language mode never turns a file that tags would damage into one that takes them. */
function formatOf({ uri, languageId }: TextDocument): Format {
  const byPath = formatOfPath(URI.parse(uri).path);
  if (byPath?.unpack) throw new InputError('This file is not text. Open it side by side instead.');
  if (byPath && !byPath.takesTags) return byPath;
  const name = languageId === 'mdx' ? 'markdown' : languageId;
  return (
    FORMATS.find((each) => each.name === name && !each.unpack) ?? byPath ?? formatNamed('text')
  );
}
