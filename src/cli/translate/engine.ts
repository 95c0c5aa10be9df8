import { EngineError } from '../../core/errors';
import { withGlossary } from '../../core/glossary/steer';
import { voicingOf } from '../../core/languages/voicing';
import type { SentenceTranslator } from '../../core/translation/sentence';
import { createCopyTranslator, createSentenceTranslator } from '../../core/translation/translator';
import { withVoices } from '../../core/translation/voiced';
import { readResource } from '../../host/resources';
import type { InstalledModel, RunningEngine } from '../../inference/model';
import { ModelStore, type ModelStatus } from '../../inference/store';
import type { Settings } from '../../protocol/settings';
import { adviceOn, loadEngine, obtainModel, translatorStatus } from '../model-access';
import type { Target } from '../target';
import type { ShowProgress } from '../terminal';

export interface EngineOptions extends Pick<Settings, 'model' | 'beam' | 'device'> {
  raw?: boolean;
}

/** The one engine of a command. It loads when a sentence first needs it. */
export class LazyEngine {
  private model?: InstalledModel;
  private engine?: RunningEngine;
  private ready?: Promise<SentenceTranslator>;

  private constructor(
    private readonly store: ModelStore,
    /** Missing for the model "copy". */
    private readonly status: ModelStatus | undefined,
    private readonly options: EngineOptions,
  ) {}

  /** Refuses a name that is no translator's. */
  static async named(options: EngineOptions): Promise<LazyEngine> {
    const store = new ModelStore();
    const { model } = options;
    const status = model === 'copy' ? undefined : await translatorStatus(store, model);
    return new LazyEngine(store, status, options);
  }

  get isCopy(): boolean {
    return !this.status;
  }

  /** Offers to download a missing model, which must be before a progress bar takes the line. */
  async obtain(): Promise<void> {
    this.model ??= this.status && (await obtainModel(this.store, this.status));
  }

  translator(target: Target, show: ShowProgress): Promise<SentenceTranslator> {
    return (this.ready ??= this.load(target, show));
  }

  async dispose(): Promise<void> {
    await this.engine?.dispose();
  }

  private async load({ language, glossary }: Target, show: ShowProgress) {
    const { status } = this;
    if (!status) return createCopyTranslator();
    const { device, beam, raw } = this.options;
    const model = this.model ?? (status.installed ? await this.store.find(status.name) : undefined);
    if (!model) throw new EngineError(adviceOn(status));
    show(0, `Loading ${model.name}`);
    const engine = (this.engine = await loadEngine(model, device, raw));
    const translator = createSentenceTranslator({ engine, language, beam, raw });
    return withGlossary(withVoices(translator, voicingOf(language, readResource)), glossary);
  }
}
