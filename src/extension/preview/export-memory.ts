import { basename, dirname, join, parse, resolve } from 'node:path';
import * as vscode from 'vscode';
import { counted } from '../../core/text/counted';
import { ExportMemory } from '../../protocol/preview';
import { asText } from '../commands';
import { readRestricted } from '../models/own-settings';
import { besidePreview } from '../pickers';
import { pathOrPlaceOf } from './export';
import type { Services } from './services';

const filters = { 'Translation memory': ['tmx'] };

/** Adds a document's confirmed sentences to a TMX file, new or not. */
export async function exportMemory(
  { server, outbox }: Services,
  document: vscode.TextDocument,
): Promise<void> {
  const path = await chooseMemory(document);
  if (!path) return;
  const uri = document.uri.toString();
  await outbox.flush(uri);
  const { added, confirmed } = await server.request(ExportMemory, { uri, path });
  const known = confirmed > added ? ` It already held the other ${confirmed - added}.` : '';
  const message =
    added > 0
      ? `Added ${counted(added, 'sentence')} to ${basename(path)}.${known}`
      : `${basename(path)} already holds every confirmed sentence.`;
  void vscode.window.showInformationMessage(asText(message));
}

/** Not by a save dialog alone, which would ask whether to overwrite the memory. */
async function chooseMemory(document: vscode.TextDocument): Promise<string | undefined> {
  const { dir, name } = parse(pathOrPlaceOf(document));
  const defaultUri = vscode.Uri.file(join(dir, `${name}.tmx`));
  const root = vscode.workspace.getWorkspaceFolder(vscode.Uri.file(dir))?.uri.fsPath ?? dir;
  const inUse = readRestricted('memories', document.uri).map((each) => resolve(root, each));
  const choice = await vscode.window.showQuickPick<Way>(
    [
      ...inUse.map((path) => ({
        label: `Add to ${basename(path)}`,
        description: dirname(path),
        choose: () => Promise.resolve(vscode.Uri.file(path)),
      })),
      {
        label: `Add to ${inUse.length > 0 ? 'another' : 'a'} memory…`,
        choose: async () =>
          (await vscode.window.showOpenDialog({ defaultUri: vscode.Uri.file(dir), filters }))?.[0],
      },
      { label: 'New memory…', choose: () => vscode.window.showSaveDialog({ defaultUri, filters }) },
    ],
    besidePreview({ title: 'Where the confirmed sentences go' }),
  );
  return (await choice?.choose())?.fsPath;
}

interface Way extends vscode.QuickPickItem {
  choose(): Thenable<vscode.Uri | undefined>;
}
