import * as vscode from 'vscode';
import { MarksChanged, type DocumentMarks } from '../../protocol/messages';
import { catchUp } from '../catch-up';
import type { Server } from '../server';

/** The latest marks of each open document. */
export class MarkStore implements vscode.Disposable {
  private readonly byUri = new Map<string, DocumentMarks>();
  private readonly changed = new vscode.EventEmitter<string>();
  /** Fires with the URI of the document. */
  readonly onDidChange = this.changed.event;
  private readonly listeners: vscode.Disposable;

  constructor(private readonly server: Server) {
    this.listeners = vscode.Disposable.from(
      this.changed,
      server.on(MarksChanged, (marks) => {
        this.byUri.set(marks.uri, marks);
        this.changed.fire(marks.uri);
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => {
        if (this.byUri.delete(uri.toString())) this.changed.fire(uri.toString());
      }),
    );
  }

  /** They may be of an earlier version of the text. */
  of(document: vscode.TextDocument): DocumentMarks | undefined {
    return this.byUri.get(document.uri.toString());
  }

  /** Waits until the server has caught up with the text. */
  upToDate(document: vscode.TextDocument): Promise<DocumentMarks> {
    this.server.start();
    return catchUp(document, this.onDidChange, () => this.of(document));
  }

  dispose(): void {
    this.listeners.dispose();
  }
}
