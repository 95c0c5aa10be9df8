import { withGlossary } from '../../core/glossary/steer';
import type { SentenceTranslator } from '../../core/translation/sentence';
import { createCopyTranslator, createSentenceTranslator } from '../../core/translation/translator';
import { withVoices } from '../../core/translation/voiced';
import type { RunningEngine } from '../../inference/model';
import { ModelStore } from '../../inference/store';
import type { Settings } from '../../protocol/settings';
import {
  checkEngineFlags,
  prepareEngine,
  type EngineFlags,
  type ReadyEngine,
} from '../engine-choice';
import type { Target } from '../target';
import { confirm, type ShowProgress } from '../terminal';

export interface EngineOptions extends EngineFlags, Pick<Settings, 'beam'> {}

/** The one engine of a command. It loads when a sentence first needs it. */
export class LazyEngine {
  private prepared?: ReadyEngine;
  private engine?: RunningEngine;
  private ready?: Promise<SentenceTranslator>;

  private constructor(
    private readonly store: ModelStore,
    private readonly options: EngineOptions,
  ) {}

  /** Refuses a name that is no translator's. */
  static async named(options: EngineOptions): Promise<LazyEngine> {
    const store = new ModelStore();
    const engine = new LazyEngine(store, options);
    if (!engine.isCopy) await checkEngineFlags(store, options);
    return engine;
  }

  get isCopy(): boolean {
    return this.options.model === 'copy';
  }

  /** Asks for a download or for consent, which must be before a progress bar takes the line. */
  async obtain({ language }: Target): Promise<void> {
    if (!this.isCopy)
      this.prepared ??= await prepareEngine(this.store, this.options, language, confirm);
  }

  translator(target: Target, show: ShowProgress): Promise<SentenceTranslator> {
    return (this.ready ??= this.load(target, show));
  }

  async dispose(): Promise<void> {
    await this.engine?.dispose();
  }

  private async load({ language, glossary }: Target, show: ShowProgress) {
    if (this.isCopy) return createCopyTranslator();
    const { beam, raw } = this.options;
    const unasked = () => Promise.resolve(false);
    this.prepared ??= await prepareEngine(this.store, this.options, language, unasked);
    show(0, `Loading ${this.prepared.name}`);
    const engine = (this.engine = await this.prepared.start());
    const translator = createSentenceTranslator({ engine, language, beam, raw });
    return withGlossary(withVoices(translator, language.voicing), glossary);
  }
}
