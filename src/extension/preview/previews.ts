import * as vscode from 'vscode';
import type { SavedPage } from '../../webview/messages';
import { columnOf, findOpenDocument, isSupported } from '../documents';
import type { Models } from '../models/models';
import type { Server } from '../server';
import { loadPage } from './page';
import { Preview } from './preview';

const VIEW_TYPE = 'genus.preview';

/** Keeps one preview panel for each document, also across a reload of the window. */
export class Previews implements vscode.Disposable {
  private readonly byUri = new Map<string, { panel: vscode.WebviewPanel; preview?: Preview }>();
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly server: Server,
    private readonly models: Models,
  ) {
    this.listeners = vscode.Disposable.from(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: async (panel, saved: SavedPage | undefined) => {
          if (saved?.uri && !this.byUri.has(saved.uri)) await this.adopt(panel, saved.uri);
          else panel.dispose();
        },
      }),
      // A document also closes when its tab is reused or its language mode changes.
      vscode.workspace.onDidCloseTextDocument(({ uri }) => {
        if (this.byUri.has(uri.toString())) setImmediate(() => void this.connect(uri.toString()));
      }),
    );
  }

  async open({ document }: vscode.TextEditor): Promise<void> {
    const uri = document.uri.toString();
    const present = this.byUri.get(uri);
    if (present) {
      present.panel.reveal();
      present.preview?.translate();
      return;
    }
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    await this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Translation', beside), uri);
  }

  /** The source of the preview that has the focus. */
  activeDocument(): vscode.TextDocument | undefined {
    return [...this.byUri.values()].find(({ panel }) => panel.active)?.preview?.document;
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async adopt(panel: vscode.WebviewPanel, uri: string): Promise<void> {
    this.byUri.set(uri, { panel });
    panel.iconPath = new vscode.ThemeIcon('globe');
    panel.onDidDispose(() => {
      this.byUri.get(uri)?.preview?.dispose();
      this.byUri.delete(uri);
    });
    await this.connect(uri);
  }

  /** Gives a panel its document, or closes it if there is none any more. */
  private async connect(uri: string): Promise<void> {
    const document = await findDocument(uri);
    const entry = this.byUri.get(uri);
    if (!entry) return;
    if (!document || !isSupported(document)) {
      entry.panel.dispose();
      return;
    }
    entry.preview?.dispose();
    entry.preview = new Preview(document, entry.panel, this.server, this.models);
    loadPage(entry.panel.webview, this.extensionUri);
  }
}

async function findDocument(uri: string): Promise<vscode.TextDocument | undefined> {
  const open = findOpenDocument(uri);
  if (open) return open;
  const parsed = vscode.Uri.parse(uri);
  // Opening an untitled document that has no tab would make a new, empty one.
  if (parsed.scheme === 'untitled' && columnOf(parsed) === undefined) return undefined;
  return vscode.workspace.openTextDocument(parsed).then(undefined, () => undefined);
}
