import { basename, parse } from 'node:path';
import * as vscode from 'vscode';
import { ExportMemory } from '../../protocol/preview';
import { countSentences } from '../../webview/labels';
import { asText } from '../commands';
import { pathOrPlaceOf } from './export';
import type { Services } from './services';

/** Adds a document's confirmed sentences to a TMX file, new or not. */
export async function exportMemory(
  { server, outbox }: Services,
  document: vscode.TextDocument,
): Promise<void> {
  const { dir, name } = parse(pathOrPlaceOf(document));
  const chosen = await vscode.window.showSaveDialog({
    title: 'A new translation memory, or one to add the confirmed sentences to',
    defaultUri: vscode.Uri.joinPath(vscode.Uri.file(dir), `${name}.tmx`),
    filters: { 'Translation memory': ['tmx'] },
  });
  if (!chosen) return;
  const [uri, path] = [document.uri.toString(), chosen.fsPath];
  await outbox.flush(uri);
  const { added, confirmed } = await server.request(ExportMemory, { uri, path });
  const known = confirmed > added ? ` It already held the other ${confirmed - added}.` : '';
  const message = `Added ${countSentences(added)} to ${basename(path)}.${known}`;
  void vscode.window.showInformationMessage(asText(message));
}
