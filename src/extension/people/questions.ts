import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../../core/errors';
import { counted } from '../../core/text/counted';
import { writeWhole } from '../../host/write-whole';
import { ExportQuestions, ImportAnswers } from '../../protocol/people';
import { sourcePathOf } from '../../protocol/sources';
import { asText, withCancellableProgress } from '../commands';
import { fileNameOf } from '../documents';
import type { Server } from '../server';

export async function exportQuestions(
  server: Server,
  document: vscode.TextDocument,
): Promise<void> {
  const { csv, count } = await withCancellableProgress(
    `Reading ${fileNameOf(document.uri)}`,
    (token) => server.request(ExportQuestions, { uri: document.uri.toString() }, token),
  );
  if (count === 0) {
    void vscode.window.showInformationMessage('No gender is open, so there is nothing to ask.');
    return;
  }
  const chosen = await vscode.window.showSaveDialog({
    title: 'Export the questions',
    defaultUri: sheetOf(document),
    filters: { CSV: ['csv'] },
  });
  if (!chosen) return;
  const name = basename(chosen.fsPath);
  if (chosen.fsPath === sourcePathOf(document.uri.toString()))
    throw new InputError(`${name} is the source itself.`);
  await writeWhole(chosen.fsPath, csv);
  const message = `Exported ${counted(count, 'question')} to ${name}. Ask the client to write F or M under “Answer”, then use “Genus: Import the Client's Answers”.`;
  void vscode.window.showInformationMessage(asText(message));
}

export async function importAnswers(server: Server, document: vscode.TextDocument): Promise<void> {
  const [chosen] =
    (await vscode.window.showOpenDialog({
      title: `Import the answers for ${fileNameOf(document.uri)}`,
      defaultUri: sheetOf(document),
      filters: { CSV: ['csv', 'tsv', 'txt'], 'All files': ['*'] },
    })) ?? [];
  if (!chosen) return;
  const { taken, problems } = await withCancellableProgress(
    `Reading ${fileNameOf(chosen)}`,
    (token) =>
      server.request(ImportAnswers, { uri: document.uri.toString(), path: chosen.fsPath }, token),
  );
  void report(taken, problems);
}

async function report(taken: number, problems: readonly string[]): Promise<void> {
  const stored = `Stored ${counted(taken, 'answer')}.`;
  if (problems.length === 0) {
    await vscode.window.showInformationMessage(
      taken > 0 ? stored : 'The “Answer” column is empty.',
    );
    return;
  }
  const message = asText(`${stored} ${problems.length} not used. ${problems[0]}`);
  const showsAll = await vscode.window.showWarningMessage(
    message,
    ...(problems.length > 1 ? ['Show All'] : []),
  );
  if (!showsAll) return;
  const content = problems.join('\n');
  await vscode.window.showTextDocument(
    await vscode.workspace.openTextDocument({ language: 'log', content }),
  );
}

function sheetOf({ uri }: vscode.TextDocument): vscode.Uri {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? homedir();
  const source = sourcePathOf(uri.toString()) ?? join(folder, fileNameOf(uri));
  return vscode.Uri.file(`${source}.questions.csv`);
}
