import * as vscode from 'vscode';
import { SetFileEnabled } from '../protocol/messages';
import type { MarkStore } from './marks/mark-store';
import type { Server } from './server';
import { readSetting, writeSetting } from './settings';
import { isServed, onDidServe, serve } from './sources/served';

const STORAGE_KEY = 'fileSwitches';

/** Decides where marking is on, and starts the server for the first file in which it is. */
export class Switches implements vscode.Disposable {
  private readonly byFile: Map<string, boolean>;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly marks: MarkStore,
    private readonly storage: vscode.Memento,
  ) {
    this.byFile = new Map(storage.get<[string, boolean][]>(STORAGE_KEY, []));
    this.listeners = vscode.Disposable.from(
      this.changed,
      server.onDidStart(() => vscode.workspace.textDocuments.forEach(this.tellServer)),
      vscode.workspace.onDidOpenTextDocument((document) => {
        this.serveIfSwitchedOn(document);
        this.startIfWanted();
        this.tellServer(document);
      }),
      onDidServe(() => this.startIfWanted()),
      vscode.workspace.onDidCloseTextDocument((document) => {
        // The next new document takes the same name.
        if (document.isUntitled && document.isClosed) void this.setFile(document, null);
      }),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (!event.affectsConfiguration('genus.enable')) return;
        this.startIfWanted();
        this.changed.fire();
      }),
    );
    vscode.workspace.textDocuments.forEach(this.serveIfSwitchedOn);
    this.startIfWanted();
  }

  /** False also where the server keeps quiet because the text is not English. */
  isOn(document: vscode.TextDocument): boolean {
    const byDefault =
      isServed(document) &&
      readSetting('enable', document.uri) &&
      this.marks.of(document)?.status !== 'not-english';
    return this.byFile.get(document.uri.toString()) ?? byDefault;
  }

  async toggleFile(document: vscode.TextDocument): Promise<void> {
    const enabled = !this.isOn(document);
    serve(document);
    await this.setFile(document, enabled);
  }

  async toggleWorkspace(document?: vscode.TextDocument): Promise<void> {
    const enable = !readSetting('enable', document?.uri);
    await writeSetting('enable', enable, 'workspace', document?.uri);
    if (document) await this.setFile(document, null);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async setFile(document: vscode.TextDocument, enabled: boolean | null): Promise<void> {
    const uri = document.uri.toString();
    if (enabled !== null) this.byFile.set(uri, enabled);
    else if (!this.byFile.delete(uri)) return;
    this.server.notify(SetFileEnabled, { uri, enabled });
    this.startIfWanted();
    this.changed.fire();
    await this.storage.update(STORAGE_KEY, [...this.byFile]);
  }

  private readonly serveIfSwitchedOn = (document: vscode.TextDocument): void => {
    if (this.byFile.get(document.uri.toString())) serve(document);
  };

  private readonly tellServer = (document: vscode.TextDocument): void => {
    const uri = document.uri.toString();
    const enabled = this.byFile.get(uri);
    if (enabled !== undefined) this.server.notify(SetFileEnabled, { uri, enabled });
  };

  private startIfWanted(): void {
    if (this.server.isRunning) return;
    const isWanted = (document: vscode.TextDocument) => isServed(document) && this.isOn(document);
    if (vscode.workspace.textDocuments.some(isWanted)) this.server.start();
  }
}
