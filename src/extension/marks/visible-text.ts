import * as vscode from 'vscode';
import { TextVisible } from '../../protocol/messages';
import { toProtocolRange } from '../ranges';
import type { Server } from '../server';
import type { MarkStore } from './mark-store';

/** While the classifier reads a file, tells the server where the user is looking. */
export function reportVisibleText(server: Server, marks: MarkStore): vscode.Disposable {
  const reported = new WeakMap<vscode.TextDocument, vscode.Range>();
  const report = (editor: vscode.TextEditor | undefined): void => {
    const visible = editor?.visibleRanges[0];
    if (!visible || marks.of(editor.document)?.classifier?.phase !== 'reading') return;
    if (reported.get(editor.document)?.isEqual(visible)) return;
    reported.set(editor.document, visible);
    const uri = editor.document.uri.toString();
    server.notify(TextVisible, { uri, visible: toProtocolRange(visible) });
  };
  return vscode.Disposable.from(
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => report(textEditor)),
    marks.onDidChange(() => report(vscode.window.activeTextEditor)),
  );
}
