import * as vscode from 'vscode';
import type { Range } from 'vscode-languageserver-protocol';
import type { ToPage } from '../../webview/messages';
import { columnOf, visibleEditorOf } from '../documents';
import { toEditorRange } from '../ranges';
import type { RowTable } from './row-table';

/** How long the editor's scrolling counts as the echo of something else. */
const ECHO_MS = 600;
const HIGHLIGHT_MS = 1500;

/**
 * Keeps a preview and its editor at the same place. No loop can form, because the page reports
 * only scrolling that it did not do itself.
 */
export class EditorLink implements vscode.Disposable {
  private echoUntil = 0;
  private lastTop?: vscode.Position;
  private highlightTimer?: NodeJS.Timeout;
  private readonly highlight = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor('editor.findMatchHighlightBackground'),
    border: '1px dotted',
    borderColor: new vscode.ThemeColor('contrastActiveBorder'),
  });
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly rows: RowTable,
    private readonly post: (message: ToPage) => void,
  ) {
    this.listeners = vscode.Disposable.from(
      this.highlight,
      vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
        if (textEditor.document === document) this.followScrolling(textEditor);
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        if (textEditor.document === document) this.followCursor(textEditor);
      }),
    );
  }

  /** The row at the top of the editor. */
  topRow(): string | undefined {
    const top = visibleEditorOf(this.document)?.visibleRanges[0]?.start;
    return top && this.rows.at(top)?.id;
  }

  scrollEditorTo({ start }: Range): void {
    this.echoUntil = Date.now() + ECHO_MS;
    const top = toEditorRange({ start, end: start });
    visibleEditorOf(this.document)?.revealRange(top, vscode.TextEditorRevealType.AtTop);
  }

  /** Moves the cursor and selects nothing, so that a stray key cannot replace the sentence. */
  async jumpTo(range: Range, takeFocus: boolean): Promise<void> {
    const viewColumn = columnOf(this.document.uri) ?? vscode.ViewColumn.Beside;
    // Whoever has put the source away is left to work in the preview alone.
    const editor = takeFocus
      ? await vscode.window.showTextDocument(this.document, viewColumn)
      : visibleEditorOf(this.document);
    if (!editor) return;
    const target = toEditorRange(range);
    this.echoUntil = Date.now() + ECHO_MS;
    editor.selection = new vscode.Selection(target.start, target.start);
    editor.revealRange(target, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    editor.setDecorations(this.highlight, [target]);
    clearTimeout(this.highlightTimer);
    this.highlightTimer = setTimeout(() => editor.setDecorations(this.highlight, []), HIGHLIGHT_MS);
  }

  dispose(): void {
    clearTimeout(this.highlightTimer);
    this.listeners.dispose();
  }

  private followScrolling(editor: vscode.TextEditor): void {
    const top = editor.visibleRanges[0]?.start;
    // The event also fires when an edit changes what the last visible line holds.
    if (!top || this.lastTop?.isEqual(top)) return;
    this.lastTop = top;
    const row = this.rows.at(top);
    if (row && Date.now() > this.echoUntil) this.post({ type: 'scrollTo', row: row.id });
  }

  private followCursor(editor: vscode.TextEditor): void {
    // The page moved this cursor, and may have gone on to another row since.
    if (editor !== vscode.window.activeTextEditor) return;
    const row = this.rows.at(editor.selection.active);
    if (!row || this.rows.version !== this.document.version) return;
    this.echoUntil = Date.now() + ECHO_MS;
    this.post({ type: 'cursorAt', row: row.id });
  }
}
