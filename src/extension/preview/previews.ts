import * as vscode from 'vscode';
import { PROSE_SCHEME } from '../../protocol/sources';
import type { SavedPage } from '../../webview/messages';
import { reportingErrors } from '../commands';
import { columnOf, findOpenDocument, isSupported, openSource } from '../documents';
import type { Models } from '../models/models';
import type { Server } from '../server';
import { exportTranslation } from './export';
import { exportMemory } from './export-memory';
import { Outbox } from './outbox';
import { loadPage } from './page';
import { Preview } from './preview';
import { moveWork, renamed, type Rename } from './renames';
import type { Services } from './services';

const VIEW_TYPE = 'genus.preview';
/** The preview as the editor of a file that is not text. */
const ARCHIVE_VIEW_TYPE = 'genus.document';

type Place = { viewColumn: vscode.ViewColumn; preserveFocus: boolean };

/** Keeps one preview panel for each document, also across a reload of the window. */
export class Previews implements vscode.Disposable {
  private readonly byUri = new Map<string, { panel: vscode.WebviewPanel; preview?: Preview }>();
  /** The previews' columns before a rename, which closes their documents. */
  private columns = new Map<string, vscode.ViewColumn | undefined>();
  private readonly services: Services;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly context: vscode.ExtensionContext,
    server: Server,
    models: Models,
  ) {
    this.services = { server, models, outbox: new Outbox(server, context) };
    this.listeners = vscode.Disposable.from(
      this.services.outbox,
      vscode.workspace.onWillRenameFiles(() => {
        this.columns = new Map([...this.byUri].map(([uri, { panel }]) => [uri, panel.viewColumn]));
      }),
      vscode.workspace.onDidRenameFiles(({ files }) => reportingErrors(() => this.follow(files))),
      vscode.window.registerCustomEditorProvider(ARCHIVE_VIEW_TYPE, {
        // What it throws for a damaged file is shown in the tab.
        openCustomDocument: (uri) =>
          openSource(uri).then(() => ({ uri, dispose: () => undefined })),
        resolveCustomEditor: ({ uri }, panel) =>
          this.adopt(panel, uri.with({ scheme: PROSE_SCHEME }).toString()),
      }),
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
    if (document.uri.scheme === PROSE_SCHEME) {
      const file = document.uri.with({ scheme: 'file' });
      await vscode.commands.executeCommand('vscode.openWith', file, ARCHIVE_VIEW_TYPE, beside);
    } else {
      await this.create(uri, beside);
    }
  }

  export(document: vscode.TextDocument): Promise<void> {
    return exportTranslation(this.services, document);
  }

  exportMemory(document: vscode.TextDocument): Promise<void> {
    return exportMemory(this.services, document);
  }

  /** The source of the preview that has the focus. */
  activeDocument(): vscode.TextDocument | undefined {
    return [...this.byUri.values()].find(({ panel }) => panel.active)?.preview?.document;
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async follow(renames: readonly Rename[]): Promise<void> {
    const { columns } = this;
    this.columns = new Map();
    await moveWork(renames, this.services.outbox);
    for (const [uri, viewColumn = vscode.ViewColumn.Beside] of columns) {
      const to = renamed(uri, renames);
      // The editor itself reopens an archive under its new name.
      if (!to || to.startsWith(PROSE_SCHEME)) continue;
      await this.create(to, { viewColumn, preserveFocus: true });
      this.byUri.get(uri)?.panel.dispose();
    }
  }

  private create(uri: string, place: Place): Promise<void> {
    return this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Translation', place), uri);
  }

  private async adopt(panel: vscode.WebviewPanel, uri: string): Promise<void> {
    this.byUri.get(uri)?.panel.dispose();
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
    entry.preview = new Preview(document, entry.panel, this.services);
    loadPage(entry.panel.webview, this.context.extensionUri);
  }
}

async function findDocument(uri: string): Promise<vscode.TextDocument | undefined> {
  const parsed = vscode.Uri.parse(uri);
  // Opening an untitled document that has no tab would make a new, empty one.
  const isGone = !findOpenDocument(uri) && columnOf(parsed) === undefined;
  if (parsed.scheme === 'untitled' && isGone) return undefined;
  return openSource(parsed).catch(() => undefined);
}
