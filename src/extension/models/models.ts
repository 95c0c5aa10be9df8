import * as vscode from 'vscode';
import { DidChangeConfigurationNotification } from 'vscode-languageserver-protocol';
import { formatBytes } from '../../host/format-bytes';
import { maySuit, modelFor } from '../../protocol/model-choice';
import {
  InstallModel,
  InstallProgress,
  ListModels,
  RemoveModel,
  type ModelSummary,
} from '../../protocol/messages';
import { withCancellableProgress } from '../commands';
import type { Server } from '../server';
import { readSetting, writeSetting } from '../settings';
import { stopUsingChatServer } from './chat-server';
import { readChatServer, readRestricted } from './own-settings';

/** The size of a model named by its hub id is unknown until its download starts. */
export function describeDownload(bytes: number): string {
  return bytes > 0 ? formatBytes(bytes) : 'files of unknown size';
}

/** Installs, chooses and removes models. Nothing is downloaded unasked. */
export class Models implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires when a model was removed, and when an installation starts or ends. */
  readonly onDidChange = this.changed.event;
  private readonly installations = new Map<string, Promise<void>>();

  /** The editor does not see a change in the settings that it failed to restrict. */
  private readonly trustListener = vscode.workspace.onDidGrantWorkspaceTrust(() =>
    this.server.notify(DidChangeConfigurationNotification.type, { settings: null }),
  );

  constructor(private readonly server: Server) {}

  list(): Promise<ModelSummary[]> {
    return this.server.request(ListModels, null);
  }

  async listTranslators(): Promise<ModelSummary[]> {
    return (await this.list()).filter(({ purpose }) => purpose === 'translator');
  }

  isInstalling(name: string): boolean {
    return this.installations.has(name);
  }

  /** The translators for a language. One that was never fetched is offered only if no other is. */
  async offersFor(language: string = readSetting('targetLanguage')): Promise<ModelSummary[]> {
    const fitting = (await this.listTranslators()).filter((model) => maySuit(model, language));
    const known = fitting.filter(
      ({ name, downloadBytes }) => downloadBytes > 0 || name === readRestricted('model'),
    );
    return known.length > 0 ? known : fitting;
  }

  /** The model that must be installed before this language can be translated. */
  async missing(language: string): Promise<ModelSummary | undefined> {
    if (readChatServer().url) return undefined;
    const all = await this.listTranslators();
    const chosen = all.find(({ name }) => name === readRestricted('model'));
    const wanted = chosen && modelFor(language, chosen, all);
    return wanted?.installed ? undefined : wanted;
  }

  /** Whether a model for the language is there, after offering to get one if it is not. */
  async ensureInstalled(language: string = readSetting('targetLanguage')): Promise<boolean> {
    const wanted = await this.missing(language);
    if (!wanted) return true;
    if (!this.isInstalling(wanted.name)) return this.offer(wanted, await this.offersFor(language));
    await this.use(wanted);
    return true;
  }

  /** Asks for consent to a download, with the other ways to get a model beside it. */
  async offer(model: ModelSummary, alternatives: ModelSummary[] = []): Promise<boolean> {
    const choices = [
      { title: `Download ${describeDownload(model.downloadBytes)}`, run: () => this.use(model) },
      ...alternatives
        .filter((each) => each.name !== model.name)
        .map((each) => ({
          title: each.installed
            ? `Use ${each.name}`
            : `Download ${each.name} (${describeDownload(each.downloadBytes)})`,
          run: () => this.use(each),
        })),
      { title: 'Import from a Folder…', run: () => this.importFromFolder(model) },
    ];
    const detail = `${model.description}.\nIt is downloaded once, from Hugging Face or the mirror in HF_ENDPOINT. Your text never leaves this machine.`;
    const choice = await vscode.window.showInformationMessage(
      `Download the model “${model.name}”?`,
      { modal: true, detail },
      ...choices,
    );
    await choice?.run();
    return choice !== undefined;
  }

  /** Makes a translator the one in use. The caller has the user's consent to download it. */
  async use(model: ModelSummary, folder?: string): Promise<void> {
    const { name, purpose, installed, languages = [] } = model;
    if (!installed) await (this.installations.get(name) ?? this.install(name, folder));
    if (purpose !== 'translator') return;
    const chosen = (await this.list()).find((each) => each.name === readRestricted('model'));
    // A new model for another language is found when it is needed, so the user's choice can stay.
    const isAddition =
      !installed &&
      chosen &&
      languages.length > 0 &&
      !languages.some((each) => maySuit(chosen, each));
    if (!isAddition && readRestricted('model') !== name) await writeSetting('model', name, 'user');
    await stopUsingChatServer();
  }

  async importFromFolder(model: ModelSummary): Promise<void> {
    const picked = await vscode.window.showOpenDialog({
      title: `The folder with the config.json and the weights of ${model.name}`,
      openLabel: 'Import',
      canSelectFiles: false,
      canSelectFolders: true,
    });
    if (!picked?.[0]) throw new vscode.CancellationError();
    await this.use(model, picked[0].fsPath);
  }

  async remove({ name, downloadBytes }: ModelSummary): Promise<void> {
    const confirmed = await vscode.window.showWarningMessage(
      `Remove the model ${name}?`,
      {
        modal: true,
        detail: `Using it again takes a download of ${describeDownload(downloadBytes)}.`,
      },
      'Remove',
    );
    if (!confirmed) return;
    await this.server.request(RemoveModel, { name });
    this.changed.fire();
  }

  dispose(): void {
    this.changed.dispose();
    this.trustListener.dispose();
  }

  private install(name: string, folder?: string): Promise<void> {
    const title = `${folder ? 'Importing' : 'Downloading'} ${name}`;
    const installation = withCancellableProgress(title, async (token, progress) => {
      let shown = 0;
      const listener = this.server.on(InstallProgress, (update) => {
        if (update.name !== name) return;
        const percent = (100 * update.doneBytes) / update.totalBytes;
        const message = `${formatBytes(update.doneBytes)} of ${formatBytes(update.totalBytes)}`;
        progress.report({ message, increment: Math.max(0, percent - shown) });
        shown = Math.max(shown, percent);
      });
      await this.server
        .request(InstallModel, { name, folder }, token)
        .finally(() => listener.dispose());
    }).finally(() => {
      this.installations.delete(name);
      this.changed.fire();
    });
    this.installations.set(name, installation);
    this.changed.fire();
    return installation;
  }
}
