import assert from 'node:assert/strict';
import type { CancellationToken } from 'vscode-languageserver';
import * as protocol from '../../src/protocol/preview';
import type { PreviewRow, PreviewState, Run, UnsavedChange } from '../../src/protocol/preview';
import { rowsAfter, until, type Client, type Editor } from './client';

export const textOf = (runs: Run[] = []): string => runs.map(({ text }) => text).join('');

let changes = 0;

/** One document's preview, as a client that applied every update would show it. */
export class ShownPreview {
  constructor(
    private readonly client: Client,
    readonly editor: Editor,
  ) {}

  get rows(): PreviewRow[] {
    return rowsAfter(this.updates);
  }

  get targets(): string[] {
    return this.rows.map(({ target }) => textOf(target));
  }

  /** Also resumes. */
  open(): Promise<void> {
    return this.client.connection.sendNotification(protocol.OpenPreview, { uri: this.editor.uri });
  }

  reach(phase: PreviewState['phase']): Promise<PreviewState> {
    return until(() => {
      const last = this.updates.at(-1);
      return (
        last?.state.phase === phase && last.version === this.editor.document.version && last.state
      );
    }, `the phase ${phase}`);
  }

  /** What typing a row's target makes. */
  changeOf(index: number, target: string): UnsavedChange {
    const { basis, edit } = this.rows[index] ?? assert.fail(`There is no row ${index}.`);
    const [id, saved] = [`c${++changes}`, new Date(changes).toISOString()];
    return {
      id,
      saved,
      language: 'ro',
      content: { ...basis, target },
      replaces: edit?.revisions ?? [],
    };
  }

  save(...unsaved: UnsavedChange[]) {
    const { uri } = this.editor;
    return this.client.connection.sendRequest(protocol.SaveEdits, { uri, changes: unsaved });
  }

  async export(token?: CancellationToken) {
    const { uri } = this.editor;
    const result = await this.client.connection.sendRequest(
      protocol.ExportTranslation,
      { uri },
      token,
    );
    return { ...result, content: Buffer.from(result.bytes, 'base64').toString() };
  }

  private get updates() {
    return this.client.previews.filter(({ uri }) => uri === this.editor.uri);
  }
}
