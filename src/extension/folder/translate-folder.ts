import { basename, dirname, resolve, sep } from 'node:path';
import * as vscode from 'vscode';
import { defaultOutputOf } from '../../host/folder/output';
import { FolderProgress, TranslateFolder, type FolderResult } from '../../protocol/folder';
import { asText, withCancellableProgress } from '../commands';
import type { Models } from '../models/models';
import type { Server } from '../server';

/** Translates whole folders, and keeps what there is to say of them in an output channel. */
export class Folders implements vscode.Disposable {
  private channel?: vscode.OutputChannel;

  constructor(
    private readonly server: Server,
    private readonly models: Models,
  ) {}

  /** The explorer gives the folder; from the palette it is asked for. */
  async translate(given: unknown): Promise<void> {
    const folder = given instanceof vscode.Uri ? given : await askForSource();
    const output = folder && (await askForOutput(folder));
    if (!folder || !output || !(await saveFirst(folder))) return;
    if (!(await this.models.ensureInstalled())) return;
    const report = (this.channel ??= vscode.window.createOutputChannel('Genus Folders'));
    report.appendLine(`Translating ${folder.fsPath} into ${output}`);
    const title = `Translating ${basename(folder.fsPath)}`;
    const result = await withCancellableProgress(title, async (token, progress) => {
      let shown = 0;
      const listener = this.server.on(FolderProgress, (update) => {
        if (update.output !== output) return;
        if (update.line) report.appendLine(update.line);
        if (!update.progress) return;
        const percent = Math.max(shown, 100 * update.progress.share);
        progress.report({ message: asText(update.progress.label), increment: percent - shown });
        shown = percent;
      });
      return this.server
        .request(TranslateFolder, { source: folder.fsPath, output }, token)
        .finally(() => listener.dispose());
    }).catch((error: unknown) => {
      report.appendLine('Stopped. Run the command again to resume.\n');
      throw error;
    });
    report.appendLine(`${result.summary}\n`);
    void announce(result, output, report);
  }

  dispose(): void {
    this.channel?.dispose();
  }
}

async function askForSource(): Promise<vscode.Uri | undefined> {
  const chosen = await vscode.window.showOpenDialog({
    title: 'The folder to translate',
    openLabel: 'Translate',
    canSelectFiles: false,
    canSelectFolders: true,
    defaultUri: vscode.workspace.workspaceFolders?.[0]?.uri,
  });
  return chosen?.[0];
}

async function askForOutput(folder: vscode.Uri): Promise<string | undefined> {
  const language = vscode.workspace.getConfiguration('genus', folder).get('targetLanguage', 'ro');
  const typed = await vscode.window.showInputBox({
    title: 'The folder for the translations',
    prompt: 'An earlier run is resumed. A translation that you have changed is never replaced.',
    value: defaultOutputOf(folder.fsPath, language),
    ignoreFocusOut: true,
  });
  return typed?.trim() && resolve(dirname(folder.fsPath), typed.trim());
}

/** The files are read from disk. */
async function saveFirst(folder: vscode.Uri): Promise<boolean> {
  const unsaved = vscode.workspace.textDocuments.filter(
    ({ isDirty, uri }) => isDirty && uri.fsPath.startsWith(folder.fsPath + sep),
  );
  if (unsaved.length === 0) return true;
  const choice = await vscode.window.showWarningMessage(
    'Save the changed files in this folder before translating it?',
    { modal: true, detail: unsaved.map(({ uri }) => basename(uri.fsPath)).join(', ') },
    'Save',
  );
  return (
    choice !== undefined && (await Promise.all(unsaved.map((each) => each.save()))).every(Boolean)
  );
}

async function announce(result: FolderResult, output: string, report: vscode.OutputChannel) {
  const needsLook = result.outcomes.some(
    ({ state, warnings }) => state === 'failed' || state === 'kept' || warnings,
  );
  const message = asText(`${result.summary} The translations are in ${output}.`);
  const shows = await (needsLook
    ? vscode.window.showWarningMessage(message, 'Show Report')
    : vscode.window.showInformationMessage(message, 'Show Report'));
  if (shows) report.show();
}
