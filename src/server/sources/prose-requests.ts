import type { Connection } from 'vscode-languageserver';
import { ReadProse } from '../../protocol/sources';
import type { Documents } from '../documents';
import { reply } from '../replies';
import { readArchive } from './read-source';

export function serveProse(connection: Connection, documents: Documents): void {
  connection.onRequest(ReadProse, ({ uri }, token) =>
    reply(token, async () => {
      // Only its formatting may have changed, and then the editor reports no change of text.
      documents.reread(uri);
      return (await readArchive(uri)).source.content;
    }),
  );
}
