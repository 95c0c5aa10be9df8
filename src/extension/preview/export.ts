import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, parse } from 'node:path';
import * as vscode from 'vscode';
import writeFileAtomic from 'write-file-atomic';
import { InputError, messageOf } from '../../core/errors';
import { encodeText, readTextFile, type TextEncoding } from '../../host/text-file';
import { ExportTranslation } from '../../protocol/preview';
import { countSentences } from '../../webview/labels';
import { asText, withCancellableProgress } from '../commands';
import { fileNameOf } from '../documents';
import type { Models } from '../models/models';
import type { Server } from '../server';

const UTF_8: TextEncoding = { name: 'utf-8', bom: false };
const LOST_LETTER = '\uFFFD';

/** Writes the translation beside its source, saved the way the source is. */
export async function exportTranslation(
  server: Server,
  models: Models,
  document: vscode.TextDocument,
): Promise<void> {
  const encoding = await encodingOf(document);
  if (!(await models.ensureInstalled())) return;
  const { content, language, flagged } = await withCancellableProgress(
    `Translating ${fileNameOf(document.uri)}`,
    (token) => server.request(ExportTranslation, { uri: document.uri.toString() }, token),
  );
  const { bytes, notice } = encodeText(content, encoding);
  const path = document.isUntitled
    ? await askForPath(document, language)
    : await confirmPath(translatedPath(document.uri.fsPath, document, language));
  const saved = path && (await save(path, bytes, document));
  if (saved) void announce(saved, flagged, notice);
}

async function encodingOf(document: vscode.TextDocument): Promise<TextEncoding> {
  if (document.isUntitled || !existsSync(document.uri.fsPath)) return UTF_8;
  const { content, encoding } = await readTextFile(document.uri.fsPath);
  if (document.getText().includes(LOST_LETTER) && !content.includes(LOST_LETTER)) {
    throw new InputError(
      `${fileNameOf(document.uri)} is saved in ${encoding.name} but was opened as ${document.encoding}, which loses letters. Use "Change File Encoding" to reopen it, then export again.`,
    );
  }
  return encoding;
}

function translatedPath(source: string, document: vscode.TextDocument, language: string): string {
  const { dir, name, ext } = parse(source);
  const ending = ext || (document.languageId === 'markdown' ? '.md' : '.txt');
  return join(dir, `${name}.${language}${ending}`);
}

/** The dialog itself asks before it overwrites. */
async function askForPath(
  document: vscode.TextDocument,
  language: string,
): Promise<string | undefined> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? homedir();
  const suggested = translatedPath(join(folder, fileNameOf(document.uri)), document, language);
  const chosen = await vscode.window.showSaveDialog({
    title: 'Export the translation',
    defaultUri: vscode.Uri.file(suggested),
  });
  return chosen?.fsPath;
}

async function confirmPath(path: string): Promise<string | undefined> {
  if (!existsSync(path)) return path;
  const choice = await vscode.window.showWarningMessage(
    `${basename(path)} already exists. Replace it?`,
    { modal: true, detail: 'Any corrections that you made in that file will be lost.' },
    'Replace',
    'Save As…',
  );
  if (choice !== 'Save As…') return choice && path;
  return (await vscode.window.showSaveDialog({ defaultUri: vscode.Uri.file(path) }))?.fsPath;
}

/** Offers another place for as long as writing fails, so that no translation is lost. */
async function save(
  path: string,
  bytes: Uint8Array,
  source: vscode.TextDocument,
): Promise<string | undefined> {
  try {
    if (path === source.uri.fsPath) throw new InputError('That is the source itself.');
    await writeFileAtomic(path, Buffer.from(bytes));
    return path;
  } catch (error) {
    const retry = await vscode.window.showErrorMessage(
      `${basename(path)} could not be written.`,
      { modal: true, detail: messageOf(error) },
      'Save As…',
    );
    const other =
      retry && (await vscode.window.showSaveDialog({ defaultUri: vscode.Uri.file(path) }));
    return other && save(other.fsPath, bytes, source);
  }
}

async function announce(path: string, flagged: number, notice = ''): Promise<void> {
  const review =
    flagged === 0
      ? 'No sentence is flagged.'
      : `${countSentences(flagged)} ${flagged === 1 ? 'is' : 'are'} flagged: see the side-by-side view.`;
  const message = asText(`Exported ${basename(path)}. ${review} ${notice}`.trim());
  const open = await (flagged > 0 || notice
    ? vscode.window.showWarningMessage(message, 'Open')
    : vscode.window.showInformationMessage(message, 'Open'));
  if (open) await vscode.window.showTextDocument(vscode.Uri.file(path));
}
