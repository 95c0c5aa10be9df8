import * as vscode from 'vscode';
import { InputError } from '../core/errors';
import type { GenderChoice } from '../core/gender';
import { ComputeTagEdits, type TagEdits, type TagOperation } from '../protocol/messages';
import { asText } from './commands';
import { toEditorRange, toProtocolRange } from './ranges';
import type { Server } from './server';

export const TEXT_CHANGED = 'The text changed in the meantime, so nothing was done. Try again.';
const STATUS_MESSAGE_MS = 5000;

export function tagSelections(
  server: Server,
  editor: vscode.TextEditor,
  choice: GenderChoice,
): Promise<void> {
  const ranges = editor.selections.map(toProtocolRange);
  return applyTagOperation(server, editor.document, { kind: 'tag-ranges', ranges, choice });
}

export function tagSure(server: Server, editor: vscode.TextEditor): Promise<void> {
  return applyTagOperation(server, editor.document, { kind: 'tag-sure' });
}

export function stripTags(server: Server, editor: vscode.TextEditor): Promise<void> {
  const ranges = editor.selections.filter(({ isEmpty }) => !isEmpty).map(toProtocolRange);
  return applyTagOperation(server, editor.document, { kind: 'strip', ranges });
}

export function applyTagOperation(
  server: Server,
  document: vscode.TextDocument,
  operation: TagOperation,
): Promise<void> {
  const uri = document.uri.toString();
  return applyTagEdits(document, () => server.request(ComputeTagEdits, { uri, operation }));
}

/** Applies the server's edits as one undo step, and only to the text that they were made for. */
export async function applyTagEdits(
  document: vscode.TextDocument,
  ask: () => Promise<TagEdits>,
): Promise<void> {
  const askedAt = document.version;
  const { version, edits, message } = await ask();
  if (edits.length === 0) {
    if (message) void vscode.window.showInformationMessage(asText(message));
    return;
  }
  if (version !== askedAt || version !== document.version) throw new InputError(TEXT_CHANGED);
  const edit = new vscode.WorkspaceEdit();
  for (const { range, newText } of edits) edit.replace(document.uri, toEditorRange(range), newText);
  if (!(await vscode.workspace.applyEdit(edit))) {
    throw new InputError('The edits could not be written: the file is read-only or has changed.');
  }
  if (message) vscode.window.setStatusBarMessage(message, STATUS_MESSAGE_MS);
}
