import { dirname } from 'node:path';
import * as vscode from 'vscode';
import { InputError, messageOf } from '../../core/errors';
import type { GenderChoice } from '../../core/gender';
import { SetVoice } from '../../protocol/messages';
import {
  CancelPreview,
  ClosePreview,
  GetVariants,
  OpenPreview,
  PreviewChanged,
  PreviewVisible,
  RereadPreviewFiles,
  type PreviewUpdate,
  type PreviewState,
} from '../../protocol/preview';
import { sourcePathOf } from '../../protocol/sources';
import type { FromPage, PersonInRow, ToPage } from '../../webview/messages';
import { catchUp } from '../catch-up';
import { reportingErrors } from '../commands';
import { fileNameOf, visibleEditorOf } from '../documents';
import { inTurn } from '../in-turn';
import { manageModels } from '../models/manage';
import { describeDownload, type Models } from '../models/models';
import { toProtocolRange } from '../ranges';
import type { Server } from '../server';
import { applyTagOperation, TEXT_CHANGED } from '../tag-edits';
import { EditorLink } from './editor-link';
import { exportTranslation } from './export';
import { RowTable } from './row-table';
import type { Services } from './services';

/** Connects one document's translation on the server to the page that shows it. */
export class Preview implements vscode.Disposable {
  private readonly uri: string;
  private readonly rows = new RowTable();
  private readonly link: EditorLink;
  private readonly listeners: vscode.Disposable;
  private readonly server: Server;
  private readonly models: Models;
  private state?: PreviewState;

  constructor(
    readonly document: vscode.TextDocument,
    private readonly panel: vscode.WebviewPanel,
    private readonly services: Services,
  ) {
    const { server, models, outbox } = services;
    [this.server, this.models] = [server, models];
    this.uri = document.uri.toString();
    this.link = new EditorLink(document, this.rows, this.post);
    panel.title = `Translation: ${fileNameOf(document.uri)}`;
    this.listeners = vscode.Disposable.from(
      this.link,
      server.on(PreviewChanged, (update) => update.uri === this.uri && this.update(update)),
      outbox.onDidTake(
        ({ uri, revisions }) => uri === this.uri && this.post({ type: 'taken', revisions }),
      ),
      ...this.watchFiles(),
      server.onDidStart(() => this.translate()),
      models.onDidChange(() => reportingErrors(() => this.offerModels())),
      panel.webview.onDidReceiveMessage((message: FromPage) =>
        reportingErrors(() => this.receive(message)),
      ),
    );
    this.translate();
  }

  /** Starts or resumes, with the text in the editor's view first. */
  translate(): void {
    const inView = visibleEditorOf(this.document)?.visibleRanges[0];
    this.server.start();
    this.server.notify(OpenPreview, { uri: this.uri, visible: inView && toProtocolRange(inView) });
    this.services.outbox.flushSoon(this.uri);
  }

  dispose(): void {
    this.listeners.dispose();
    this.server.notify(ClosePreview, { uri: this.uri });
  }

  /** The folder may lie outside the workspace, and a network drive may report nothing. */
  private watchFiles(): vscode.Disposable[] {
    const reread = () => this.server.notify(RereadPreviewFiles, { uri: this.uri });
    const onReturn = [
      vscode.window.onDidChangeWindowState(({ focused }) => focused && reread()),
      vscode.workspace.onDidSaveTextDocument(reread),
      this.panel.onDidChangeViewState(() => this.panel.active && reread()),
    ];
    const path = sourcePathOf(this.uri);
    if (!path) return onReturn;
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.file(dirname(path)), '*.{genus.json,tmx,tbx,csv,tsv}'),
    );
    for (const on of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) on(reread);
    return [watcher, ...onReturn];
  }

  /** A hidden page is gone, and asks for everything when it is shown again. */
  private readonly post = (message: ToPage): void => {
    if (this.panel.visible) void this.panel.webview.postMessage(message);
  };

  private update(update: PreviewUpdate): void {
    const previous = this.state;
    const changes = this.rows.apply(update);
    this.state = update.state;
    this.post({ type: 'update', state: update.state, ...changes, editorTop: this.link.topRow() });
    const isNews = previous?.phase !== 'needs-model' || previous.model !== update.state.model;
    if (isNews) void reportingErrors(() => this.offerModels());
  }

  private async offerModels(): Promise<void> {
    if (this.state?.phase !== 'needs-model') return;
    const fitting = await this.models.offersFor(this.state.language?.code);
    const offers = fitting.map(({ downloadBytes, ...model }) => ({
      ...model,
      size: describeDownload(downloadBytes),
      installing: this.models.isInstalling(model.name),
    }));
    this.post({ type: 'models', offers });
  }

  private async receive(message: FromPage): Promise<void> {
    switch (message.type) {
      case 'ready':
        return this.sendEverything();
      case 'visible':
        return this.pageShows(message.first, message.last, message.scrollEditor);
      case 'jump': {
        const row = this.rows.get(message.row);
        const person = message.person === undefined ? undefined : row?.people[message.person];
        return row && this.link.jumpTo((person ?? row).range, message.takeFocus);
      }
      case 'edit':
        return this.services.outbox.add(this.uri, message.change);
      case 'saveAgain':
        this.server.notify(RereadPreviewFiles, { uri: this.uri });
        return this.services.outbox.flush(this.uri);
      case 'variants':
        return this.sendVariants(message);
      case 'choose':
        return this.choose(message, message.choice);
      case 'setVoice': {
        const { party: key, gender: value } = message;
        await this.server.request(SetVoice, { uri: this.uri, key, value });
        return;
      }
      case 'cancel':
        return this.server.notify(CancelPreview, { uri: this.uri });
      case 'resume':
        return this.translate();
      case 'export':
        return exportTranslation(this.services, this.document);
      case 'showDevice':
        return vscode.commands.executeCommand('genus.showDevice');
      case 'manageModels':
        return manageModels(this.models);
      case 'useModel':
      case 'importModel': {
        const model = (await this.models.listTranslators()).find(
          ({ name }) => name === message.name,
        );
        if (!model) return;
        return message.type === 'useModel'
          ? this.models.use(model)
          : this.models.importFromFolder(model);
      }
    }
  }

  private async sendEverything(): Promise<void> {
    this.post({ type: 'document', uri: this.uri });
    await this.services.outbox.flush(this.uri).catch(() => undefined);
    if (!this.state) return;
    const editorTop = this.link.topRow();
    this.post({ type: 'update', state: this.state, ...this.rows.snapshot(), editorTop });
    await this.offerModels();
  }

  private pageShows(firstId: string, lastId: string, scrollEditor: boolean): void {
    const [first, last] = [this.rows.get(firstId), this.rows.get(lastId)];
    if (!first || !last) return;
    const visible = { start: first.range.start, end: last.range.end };
    this.server.notify(PreviewVisible, { uri: this.uri, visible });
    if (scrollEditor) this.link.scrollEditorTo(visible);
  }

  private choose({ row, person }: PersonInRow, choice: GenderChoice): Promise<void> {
    const find = () => this.rows.get(row)?.people[person];
    const seen = find()?.text;
    return inTurn(async () => {
      await catchUp(
        this.document,
        (check) => this.server.on(PreviewChanged, check),
        () => this.rows,
      );
      const found = find();
      if (!found || found.text !== seen) throw new InputError(TEXT_CHANGED);
      const ranges = [found.range];
      await applyTagOperation(this.server, this.document, { kind: 'tag-ranges', ranges, choice });
    });
  }

  private async sendVariants({ row, person }: PersonInRow): Promise<void> {
    const answer = await this.server.request(GetVariants, { uri: this.uri, row, person }).then(
      (variants) => ({ variants }),
      (error: unknown) => ({ problem: messageOf(error) }),
    );
    this.post({ type: 'variants', row, person, ...answer });
  }
}
