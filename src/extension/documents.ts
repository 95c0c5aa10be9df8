import { posix } from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../core/errors';

export const SUPPORTED_DOCUMENTS = ['markdown', 'plaintext'].flatMap((language) =>
  ['file', 'untitled'].map((scheme) => ({ language, scheme })),
);

export function isSupported(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SUPPORTED_DOCUMENTS, document) > 0;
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
    if (editor && isSupported(editor.document)) this.lastActive = editor.document;
  });

  /** The active source, or the last one if it is still in sight beside a preview. */
  inSight(): vscode.TextDocument | undefined {
    const document = this.likelySource();
    return document && isSupported(document) && visibleEditorOf(document) ? document : undefined;
  }

  /** Menus pass the file that they belong to. */
  async current(named?: unknown): Promise<vscode.TextEditor> {
    const active = vscode.window.activeTextEditor;
    const document =
      named instanceof vscode.Uri
        ? await vscode.workspace.openTextDocument(named)
        : this.likelySource();
    if (!document || document.isClosed || !isSupported(document)) {
      throw new InputError('Genus works on Markdown and plain text. Open such a file first.');
    }
    if (active?.document === document) return active;
    return vscode.window.showTextDocument(document, columnOf(document.uri));
  }

  dispose(): void {
    this.listener.dispose();
  }

  private likelySource(): vscode.TextDocument | undefined {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    const visible = visibleTextEditors.map(({ document }) => document).filter(isSupported);
    const lastIfVisible = visible.find((document) => document === this.lastActive);
    return activeTextEditor?.document ?? lastIfVisible ?? visible[0] ?? this.lastActive;
  }
}
