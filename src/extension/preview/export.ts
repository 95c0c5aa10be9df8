import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, parse } from 'node:path';
import * as vscode from 'vscode';
import { InputError, messageOf } from '../../core/errors';
import { counted } from '../../core/text/counted';
import { writeWhole } from '../../host/write-whole';
import { ExportTranslation, type ExportResult } from '../../protocol/preview';
import { sourcePathOf } from '../../protocol/sources';
import { asText, withCancellableProgress } from '../commands';
import { fileNameOf } from '../documents';
import { readSetting } from '../settings';
import { ARCHIVES, hasExtension } from '../sources/kinds';
import type { Services } from './services';

/** Writes the translation beside its source, saved the way the source is. */
export async function exportTranslation(
  services: Services,
  document: vscode.TextDocument,
): Promise<void> {
  const result = await translate(services, document);
  if (!result) return;
  const source = sourcePathOf(document.uri.toString());
  const suggested = translatedPath(document, result.language);
  const path = await (source ? confirmPath(suggested) : askForPath(suggested));
  const saved = path && (await save(path, Buffer.from(result.bytes, 'base64'), source));
  if (saved) void announce(saved, result);
}

/** A model is asked for only if some sentence needs it. */
async function translate(
  { server, models, outbox }: Services,
  document: vscode.TextDocument,
): Promise<ExportResult | undefined> {
  const uri = document.uri.toString();
  const request = () =>
    withCancellableProgress(`Translating ${fileNameOf(document.uri)}`, async (token) => {
      await outbox.flush(uri);
      return server.request(ExportTranslation, { uri }, token);
    });
  try {
    return await request();
  } catch (error) {
    const language = readSetting('targetLanguage', document.uri);
    if (error instanceof vscode.CancellationError || !(await models.missing(language))) throw error;
    return (await models.ensureInstalled(language)) ? request() : undefined;
  }
}

/** For an untitled document, where it would be saved. */
export function pathOrPlaceOf({ uri }: vscode.TextDocument): string {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? homedir();
  return sourcePathOf(uri.toString()) ?? join(folder, fileNameOf(uri));
}

function translatedPath(document: vscode.TextDocument, language: string): string {
  const { dir, name, ext } = parse(pathOrPlaceOf(document));
  const ending = ext || (document.languageId === 'markdown' ? '.md' : '.txt');
  // A template is one no more when it holds translations.
  return join(dir, `${name}.${language}${ending.replace(/^\.pot$/i, '.po')}`);
}

/** The dialog itself asks before it overwrites. */
async function askForPath(suggested: string): Promise<string | undefined> {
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
async function save(path: string, bytes: Buffer, source?: string): Promise<string | undefined> {
  try {
    if (path === source) throw new InputError('That is the source itself.');
    await writeWhole(path, bytes);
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

async function announce(path: string, { flagged, orphans, notice }: ExportResult): Promise<void> {
  const verb = (count: number) => (count === 1 ? 'is' : 'are');
  const warnings = [
    flagged > 0 &&
      `${counted(flagged, 'sentence')} ${verb(flagged)} flagged: see the side-by-side view.`,
    orphans > 0 && `${counted(orphans, 'edit')} without a sentence ${verb(orphans)} left out.`,
    notice,
  ].filter(Boolean);
  const review = [...(flagged > 0 ? [] : ['No sentence is flagged.']), ...warnings].join(' ');
  const message = asText(`Exported ${basename(path)}. ${review}`);
  const open = await (warnings.length > 0
    ? vscode.window.showWarningMessage(message, 'Open')
    : vscode.window.showInformationMessage(message, 'Open'));
  if (!open) return;
  const uri = vscode.Uri.file(path);
  await (hasExtension(path, ARCHIVES)
    ? vscode.env.openExternal(uri)
    : vscode.window.showTextDocument(uri));
}
