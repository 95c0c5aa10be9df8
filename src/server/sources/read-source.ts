import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { InputError } from '../../core/errors';
import { formatNamed, formatOfPath, FORMATS } from '../../core/formats';
import type { Format, SourceDocument } from '../../core/formats/segment';
import { readSourceFile, type SourceFile } from '../../host/source-file';
import { refuseBinary } from '../../host/text-file';
import { parseWithinHeap, type HeapUse } from '../../host/within-heap';
import { PROSE_SCHEME, sourcePathOf } from '../../protocol/sources';
import { proseViewOf } from './prose-view';

/** The server also holds the marks, the preview's rows, and the version before the last edit. */
const EDITOR_HEAP: HeapUse = {
  factor: 2,
  advice: () => 'Split it, or use the command line (genus), which can take more.',
};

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
  const source = parseWithinHeap({ format, content }, language, EDITOR_HEAP);
  return { text: frozen(content), format, source };
}

export async function readArchive(uri: string, language?: string) {
  const path = sourcePathOf(uri);
  if (!path) throw new InputError('Save this document first.');
  const file = await readSourceFile(path);
  return { file, source: proseViewOf(parseWithinHeap(file, language, EDITOR_HEAP)) };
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
