import { RequestType } from 'vscode-languageserver-protocol';
import { URI } from 'vscode-uri';

/** The scheme of a read-only document that shows the prose of an archive, under the same path. */
export const PROSE_SCHEME = 'genus-text';

/** The file on disk behind a document, if it has one. */
export function sourcePathOf(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  const hasFile = parsed.scheme === 'file' || parsed.scheme === PROSE_SCHEME;
  return hasFile ? parsed.with({ scheme: 'file' }).fsPath : undefined;
}

/** Reads an archive from disk again, and gives the text of its prose document. */
export const ReadProse = new RequestType<{ uri: string }, string, void>('genus/readProse');
