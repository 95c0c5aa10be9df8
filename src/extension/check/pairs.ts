import * as vscode from 'vscode';
import { counted } from '../../core/text/counted';
import { PairFiles, RestorePairs, type FilePair } from '../../protocol/check';
import { asText } from '../commands';
import { fileNameOf, openSource } from '../documents';
import type { Server } from '../server';

const STORED = 'genus.checkedPairs';
const MOST_STORED = 100;

/** The sources that the user chose for translations whose names do not tell. */
export class CheckedPairs implements vscode.Disposable {
  private readonly listener: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly state: vscode.Memento,
  ) {
    this.listener = server.onDidStart(() => server.notify(RestorePairs, { pairs: this.stored() }));
  }

  /** The document may be either of the two. A caller may name the other. */
  async choose(document: vscode.TextDocument, named?: unknown): Promise<void> {
    const picked = named instanceof vscode.Uri ? named : await pickOther(document.uri);
    if (!picked) return;
    const other = await openSource(picked);
    await vscode.window.showTextDocument(other, {
      viewColumn: vscode.ViewColumn.Beside,
      preview: false,
    });
    const {
      problems,
      coverage = '',
      ...pair
    } = await this.server.request(PairFiles, {
      uris: [document.uri.toString(), other.uri.toString()],
    });
    const earlier = this.stored().filter(({ translation }) => translation !== pair.translation);
    await this.state.update(STORED, [...earlier, pair].slice(-MOST_STORED));
    const name = fileNameOf(vscode.Uri.parse(pair.translation));
    if (problems > 0) await vscode.commands.executeCommand('workbench.actions.view.problems');
    void vscode.window.showInformationMessage(
      asText(`Genus found ${counted(problems, 'problem')} in ${name}. ${coverage}`),
    );
  }

  dispose(): void {
    this.listener.dispose();
  }

  private stored(): FilePair[] {
    return this.state.get<FilePair[]>(STORED, []);
  }
}

async function pickOther(uri: vscode.Uri): Promise<vscode.Uri | undefined> {
  const picked = await vscode.window.showOpenDialog({
    title: `Choose the source or the translation of ${fileNameOf(uri)}`,
    openLabel: 'Check',
    defaultUri:
      uri.scheme === 'untitled'
        ? undefined
        : vscode.Uri.joinPath(uri.with({ scheme: 'file' }), '..'),
  });
  return picked?.[0];
}
