import { posix } from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../core/errors';
import { PROSE_SCHEME } from '../protocol/sources';
import { ARCHIVES, hasExtension } from './sources/kinds';
import { isServed, isSupported, serve } from './sources/served';

export { isSupported };

/** The document that the server knows a file by: for an archive, its prose. */
export async function openSource(uri: vscode.Uri): Promise<vscode.TextDocument> {
  const isArchive = uri.scheme === 'file' && hasExtension(uri.path, ARCHIVES);
  const document = await vscode.workspace.openTextDocument(
    isArchive ? uri.with({ scheme: PROSE_SCHEME }) : uri,
  );
  serve(document);
  return document;
}

export function fileNameOf(uri: vscode.Uri): string {
  return posix.basename(uri.path);
}

export function findOpenDocument(uri: string): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri);
}

export function visibleEditorOf(document: vscode.TextDocument): vscode.TextEditor | undefined {
  return [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find(
    (editor) => editor?.document === document,
  );
}

/** The column in which a document has a tab, so that showing it does not open a second one. */
export function columnOf(uri: vscode.Uri): vscode.ViewColumn | undefined {
  const isTabOfDocument = ({ input }: vscode.Tab): boolean =>
    input instanceof vscode.TabInputText && input.uri.toString() === uri.toString();
  return vscode.window.tabGroups.all.find(({ tabs }) => tabs.some(isTabOfDocument))?.viewColumn;
}

/** Knows which editor a command is meant for, also when a walkthrough or preview has the focus. */
export class SourceEditors implements vscode.Disposable {
  private lastActive = vscode.window.activeTextEditor?.document;
  private readonly listener = vscode.window.onDidChangeActiveTextEditor((editor) => {
    if (editor && isServed(editor.document)) this.lastActive = editor.document;
  });

  /** The active source, or the last one if it is still in sight beside a preview. */
  inSight(): vscode.TextDocument | undefined {
    const document = this.likelySource();
    return document && isServed(document) && visibleEditorOf(document) ? document : undefined;
  }

  /** The given document or else the likely one, if Genus can read it. */
  readable(document = this.likelySource()): vscode.TextDocument {
    if (document && !document.isClosed && isSupported(document)) return document;
    throw new InputError(
      'Genus works on text, Markdown, XLIFF, PO, subtitles, JSON, HTML and Word files. Open one first.',
    );
  }

  /** Menus pass the file that they belong to. */
  async current(named?: unknown): Promise<vscode.TextEditor> {
    const active = vscode.window.activeTextEditor;
    const document = this.readable(
      named instanceof vscode.Uri ? await openSource(named) : undefined,
    );
    serve(document);
    if (active?.document === document) return active;
    return vscode.window.showTextDocument(document, columnOf(document.uri));
  }

  dispose(): void {
    this.listener.dispose();
  }

  private likelySource(): vscode.TextDocument | undefined {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    const visible = visibleTextEditors.map(({ document }) => document).filter(isServed);
    const lastIfVisible = visible.find((document) => document === this.lastActive);
    return activeTextEditor?.document ?? lastIfVisible ?? visible[0] ?? this.lastActive;
  }
}
