import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { EngineError, InputError } from '../../core/errors';
import { languagesOf, T5_LANGUAGES } from '../languages';
import { languagesInName } from '../marian/languages';
import type { InstalledModel } from '../model';
import { explainDiskError } from './disk';
import { openFolderSource } from './folder-source';
import { resolveUserPath, storeHome } from './home';
import type { NetworkSettings } from './http';
import { HubSource } from './hub-source';
import { installFiles, type InstallProgress } from './install';
import { withLock } from './lock';
import { MANIFEST, totalBytes, type ManifestEntry, type Purpose } from './manifest';
import { locateModelFiles } from './model-folder';
import { parseHubId, parseModelName, pinnedModel, type HubModel, type NamedModel } from './names';
import { derivedVersionsFolder, openOwnFolder } from './own-folder';
import { findDamage, readReceipt, removeReceipt, type Receipt } from './receipt';
import type { Source } from './source';
import { SUGGESTED } from './suggested';

export interface ModelStatus {
  name: string;
  purpose: Purpose;
  description: string;
  /** 0 for a folder, and for a hub id until it is installed. */
  downloadBytes: number;
  licence?: string;
  /** The codes of a translator's target languages, where they are known. */
  languages?: string[];
  /** False also for a damaged model. */
  installed: boolean;
  /** What is wrong with a model that was installed once. Installing it again mends it. */
  damage?: string;
}

export interface InstallOptions {
  /** Import from here and use no network. */
  folder?: string;
  /** Called for every chunk, so throttle whatever is costly. */
  onProgress?(progress: InstallProgress): void;
  /** Stops with the signal's reason. What was downloaded is kept for the next attempt. */
  signal?: AbortSignal;
}

export interface StoreOptions extends Partial<NetworkSettings> {
  manifest?: readonly ManifestEntry[];
}

/**
 * The models on this machine. A name is one from the manifest, a hub id (`OWNER/NAME`, with an
 * optional `@REVISION` and `+full`) or a folder. Only `install` uses the network.
 */
export class ModelStore {
  readonly home: string;
  private readonly modelsFolder: string;
  private readonly manifest: readonly ManifestEntry[];
  private readonly suggested: typeof SUGGESTED;
  private readonly network: NetworkSettings;

  constructor({ manifest = MANIFEST, ...network }: StoreOptions = {}) {
    this.manifest = manifest;
    this.suggested = manifest === MANIFEST ? SUGGESTED : [];
    this.network = { env: process.env, stallMs: 60_000, retryMs: 500, ...network };
    this.home = storeHome(this.network.env);
    this.modelsFolder = join(this.home, 'models');
  }

  /** The manifest's models, the suggested, then those fetched. `thorough` reads every file. */
  async list({ thorough = false } = {}): Promise<ModelStatus[]> {
    const folders = await readdir(this.modelsFolder).catch(() => []);
    const hubIds = folders
      .filter((each) => !each.endsWith('.lock'))
      .map((each) => each.replace('+', '/'));
    const models = [
      ...this.manifest.map(pinnedModel),
      ...[...new Set([...this.suggested.map(({ name }) => name), ...hubIds])].flatMap(
        (id) => parseHubId(id) ?? [],
      ),
    ];
    return Promise.all(models.map((model) => this.statusOf(model, thorough)));
  }

  async status(name: string): Promise<ModelStatus> {
    const model = this.named(name);
    if (model.kind === 'hub') return this.statusOf(model, false);
    const description = 'A folder on this machine';
    // What is wrong with a folder is said when it is used.
    const languages = await locateModelFiles(model.path)
      .then(({ folder }) => languagesOf({ name, folder }))
      .catch(() => undefined);
    return {
      name,
      purpose: 'translator',
      description,
      downloadBytes: 0,
      languages,
      installed: true,
    };
  }

  /** Undefined if the model is not installed. Throws `EngineError` if it is damaged. */
  find(name: string): Promise<InstalledModel | undefined> {
    return this.onDisk(async () => {
      const model = this.named(name);
      if (model.kind === 'folder') return openOwnFolder(model.path, this.home);
      const { installed, damage } = await this.statusOf(model, false);
      if (damage) {
        throw new EngineError(
          `The model ${model.name} is damaged: ${damage}. Install it again to mend it.`,
        );
      }
      if (!installed) return undefined;
      const place = this.placeOf(model);
      await mkdir(place.derivedFolder, { recursive: true });
      return place;
    });
  }

  /** Call it only once the user has agreed. It checks an installed model and mends any damage. */
  install(name: string, options: InstallOptions = {}): Promise<InstalledModel> {
    return this.onDisk(async () => {
      const model = this.named(name);
      if (model.kind === 'folder') return openOwnFolder(model.path, this.home);
      const { folder, onProgress } = options;
      const place = this.placeOf(model);
      const total = totalBytes(model.entry?.files ?? []);
      const onWait = () => onProgress?.({ phase: 'waiting', doneBytes: 0, totalBytes: total });
      await mkdir(this.modelsFolder, { recursive: true });
      await withLock(place.folder, { signal: options.signal, onWait }, async (signal) => {
        if ((await this.statusOf(model, true)).installed) return;
        const source = await this.openSource(model, folder, signal);
        try {
          await installFiles(model, place, source, { signal, onProgress });
        } catch (error) {
          // A hub id that names the wrong kind of model has nothing to resume.
          if (error instanceof InputError && !model.entry) await removeFolder(place.folder);
          throw error;
        } finally {
          await source.close();
        }
      });
      return place;
    });
  }

  /** False if there was nothing to remove. Of a user's own folder, only derived files go. */
  remove(name: string): Promise<boolean> {
    return this.onDisk(async () => {
      const model = this.named(name);
      const folder =
        model.kind === 'folder'
          ? derivedVersionsFolder(model.path, this.home)
          : this.placeOf(model).folder;
      if (!existsSync(folder)) return false;
      await withLock(folder, {}, () => removeFolder(folder));
      return true;
    });
  }

  /** No folder that happens to lie in the working directory stands in for an installed model. */
  private named(name: string): NamedModel {
    const model = parseModelName(name, this.manifest);
    const namesake = model.kind === 'folder' ? parseHubId(name) : undefined;
    return namesake && existsSync(this.placeOf(namesake).folder) ? namesake : model;
  }

  private async statusOf(model: HubModel, thorough: boolean): Promise<ModelStatus> {
    const receipt = await this.receiptOf(model);
    const damage = receipt && (await findDamage(this.placeOf(model).folder, receipt, thorough));
    const installed = receipt !== undefined && !damage;
    const known = model.entry ?? this.suggested.find(({ name }) => name === model.repository);
    return {
      name: model.name,
      purpose: model.entry?.purpose ?? 'translator',
      description: known?.description ?? 'From Hugging Face',
      downloadBytes: totalBytes((model.entry ?? receipt)?.files ?? []),
      licence: known?.licence,
      languages: await this.languagesOf(model, installed),
      installed,
      damage,
    };
  }

  private async languagesOf(model: HubModel, installed: boolean): Promise<string[] | undefined> {
    if (model.entry) return model.entry.purpose === 'translator' ? T5_LANGUAGES : undefined;
    if (!installed) return languagesInName(model.name);
    return languagesOf(this.placeOf(model)).catch(() => undefined);
  }

  private placeOf({ name }: HubModel): InstalledModel {
    const folder = join(this.modelsFolder, name.replace('/', '+'));
    return { name, folder, derivedFolder: join(folder, 'derived') };
  }

  /** A receipt for other files than the manifest's is from another version of Genus. */
  private async receiptOf(model: HubModel): Promise<Receipt | undefined> {
    const receipt = await readReceipt(this.placeOf(model).folder);
    const current = (model.entry?.files ?? []).every(({ checksum }) =>
      receipt?.files.some((file) => file.checksum === checksum),
    );
    return current ? receipt : undefined;
  }

  private async openSource(
    model: HubModel,
    folder: string | undefined,
    signal: AbortSignal,
  ): Promise<Source> {
    if (folder !== undefined) return openFolderSource(resolveUserPath(folder), model, signal);
    return new HubSource(model, this.network, signal);
  }

  private onDisk<T>(work: () => Promise<T>): Promise<T> {
    return work().catch((error: unknown) => Promise.reject(explainDiskError(error, this.home)));
  }
}

/** The receipt goes first, so that an interrupted removal leaves a model that is not installed. */
async function removeFolder(folder: string): Promise<void> {
  await removeReceipt(folder);
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
