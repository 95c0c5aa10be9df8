import * as vscode from 'vscode';
import { asText } from '../commands';
import { toEditorRange } from '../ranges';
import type { MarkStore } from './mark-store';
import { waitsForUser } from './waiting';
import { describeMarks } from './status-bar';

/** Selects the nearest mention that waits for the user, going round at the end of the file. */
export async function goToAmbiguous(
  store: MarkStore,
  editor: vscode.TextEditor,
  direction: 'next' | 'previous',
): Promise<void> {
  const marks = await store.upToDate(editor.document);
  const open = marks.marks.filter(waitsForUser).map(({ range }) => toEditorRange(range));
  const { selection } = editor;
  const found =
    direction === 'next'
      ? (open.find(({ start }) => start.isAfterOrEqual(selection.end)) ?? open[0])
      : (open.findLast(({ end }) => end.isBeforeOrEqual(selection.start)) ?? open.at(-1));
  if (!found) {
    void vscode.window.showInformationMessage(asText(describeMarks(marks).sentence));
    return;
  }
  editor.selection = new vscode.Selection(found.start, found.end);
  editor.revealRange(found, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}
