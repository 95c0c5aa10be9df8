import * as vscode from 'vscode';
import type { Verdict } from '../../core/gender';
import type { Mark } from '../../protocol/messages';
import { GLYPHS } from '../../webview/labels';
import { toEditorRange } from '../ranges';
import type { MarkStore } from './mark-store';
import { waitsForUser } from './waiting';

/** The editor slows down with more letters than this, so only those near the view are drawn. */
const MAX_DRAWN = 1000;
const SCROLL_REST_MS = 100;

/** Draws marks. Each kind has its own letter and line, so that colour is never the only sign. */
export class Decorations implements vscode.Disposable {
  private readonly types = new Map<string, vscode.TextEditorDecorationType>();
  private readonly dimmed = vscode.window.createTextEditorDecorationType({
    color: new vscode.ThemeColor('genus.tagForeground'),
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  private readonly listeners: vscode.Disposable;
  private scrollTimer?: NodeJS.Timeout;

  constructor(private readonly store: MarkStore) {
    this.listeners = vscode.Disposable.from(
      store.onDidChange((uri) =>
        vscode.window.visibleTextEditors
          .filter(({ document }) => document.uri.toString() === uri)
          .forEach(this.draw),
      ),
      vscode.window.onDidChangeVisibleTextEditors((editors) => editors.forEach(this.draw)),
      vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
        if ((store.of(textEditor.document)?.marks.length ?? 0) <= MAX_DRAWN) return;
        clearTimeout(this.scrollTimer);
        this.scrollTimer = setTimeout(() => this.draw(textEditor), SCROLL_REST_MS);
      }),
    );
  }

  dispose(): void {
    clearTimeout(this.scrollTimer);
    vscode.Disposable.from(this.listeners, this.dimmed, ...this.types.values()).dispose();
  }

  private readonly draw = (editor: vscode.TextEditor): void => {
    const { document } = editor;
    const latest = this.store.of(document);
    // The editor moves what is drawn along with the text, which beats ranges of an older text.
    if (latest && latest.version !== document.version) return;
    const rangesByType = new Map<vscode.TextEditorDecorationType, vscode.Range[]>();
    const tags: vscode.Range[] = [];
    for (const mark of nearView(latest?.marks ?? [], editor)) {
      const range = toEditorRange(mark.range);
      const ownTags = (mark.tags ?? []).map(toEditorRange);
      tags.push(...ownTags);
      const type = this.typeOf(mark, ownTags.length > 0);
      const ranges = rangesByType.get(type) ?? [];
      ranges.push(range);
      rangesByType.set(type, ranges);
    }
    for (const type of this.types.values())
      editor.setDecorations(type, rangesByType.get(type) ?? []);
    editor.setDecorations(this.dimmed, tags);
  };

  private typeOf(mark: Mark, tagged: boolean): vscode.TextEditorDecorationType {
    const key = [mark.gender, mark.state, tagged].join();
    const type =
      this.types.get(key) ?? vscode.window.createTextEditorDecorationType(look(mark, tagged));
    this.types.set(key, type);
    return type;
  }
}

function nearView(marks: Mark[], editor: vscode.TextEditor): Mark[] {
  const top = editor.visibleRanges[0]?.start;
  if (marks.length <= MAX_DRAWN || !top) return marks;
  const firstInView =
    marks.findLastIndex(({ range }) => toEditorRange(range).end.isBefore(top)) + 1;
  const start = Math.max(0, firstInView - MAX_DRAWN / 4);
  return marks.slice(start, start + MAX_DRAWN);
}

function look(mark: Mark, tagged: boolean): vscode.DecorationRenderOptions {
  const open = waitsForUser(mark);
  const hue: Verdict = open ? 'ambiguous' : mark.gender;
  const color = new vscode.ThemeColor(`genus.${hue}Foreground`);
  const glyph = GLYPHS[mark.gender] + (mark.state === 'likely' ? '?' : '');
  return {
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
    borderColor: color,
    borderStyle: open ? 'dashed' : 'solid',
    borderWidth: open ? '1px' : mark.state === 'chosen' ? '0 0 2px' : '0 0 1px',
    borderRadius: open ? '3px' : undefined,
    backgroundColor:
      mark.state === 'inferred' ? undefined : new vscode.ThemeColor(`genus.${hue}Background`),
    overviewRulerColor: open ? color : undefined,
    overviewRulerLane: vscode.OverviewRulerLane.Center,
    after: tagged ? undefined : { contentText: glyph, color, fontWeight: 'bold', ...SUPERSCRIPT },
  };
}

/** The API has no font size, but passes this value on as CSS. */
const SUPERSCRIPT = {
  margin: '0 1px 0 2px',
  textDecoration: 'none; font-size: 0.72em; position: relative; top: -0.45em',
};
