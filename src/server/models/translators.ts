import type { Language } from '../../core/languages';
import type { SentenceTranslator } from '../../core/translation/sentence';
import { createCopyTranslator, createSentenceTranslator } from '../../core/translation/translator';
import { withVoices } from '../../core/translation/voiced';
import type { Target } from '../../inference/languages';
import type { DeviceReport } from '../../inference/model';
import type { Settings } from '../../protocol/settings';
import {
  startChosen,
  type EngineChoice,
  type ModelHost,
  type NamedEngine,
  type User,
} from './engines';

/** The model that needs no engine: it gives each source back. */
export const COPY_MODEL = 'copy';

export function isCopy({ model, chatServer }: EngineChoice): boolean {
  return model === COPY_MODEL && !chatServer.url;
}

export interface ReadyTranslator {
  translator: SentenceTranslator;
  device?: DeviceReport;
}

interface Slot {
  choice: string;
  language: string;
  /** The model that runs, or is expected to. */
  name: string;
  started: Promise<NamedEngine>;
  /** By language and beam. Each keeps the sentences that it has translated. */
  translators: WeakMap<Language, Map<number, SentenceTranslator>>;
}

/** Starts an engine when it is first needed, and shares it among all documents. */
export class Translators {
  private slots: Slot[] = [];
  private deliveries = 0;
  private toKeep?: EngineChoice;

  constructor(
    private readonly host: ModelHost,
    private readonly user: User,
  ) {}

  /** Throws `ModelMissing`, or `EngineError` if the model cannot run. */
  async get(settings: Settings, language: Language): Promise<ReadyTranslator> {
    if (isCopy(settings)) return { translator: createCopyTranslator() };
    const { beam } = settings;
    const slot = this.slotFor(settings, language);
    const { name, engine } = await slot.started;
    const byBeam = slot.translators.get(language) ?? new Map<number, SentenceTranslator>();
    const translator =
      byBeam.get(beam) ??
      withVoices(createSentenceTranslator({ engine, language, beam }), language.voicing);
    slot.translators.set(language, byBeam.set(beam, translator));
    const isOther = !settings.chatServer.url && name !== settings.model;
    return { translator, device: { ...engine.device, ...(isOther && { model: name }) } };
  }

  async deviceOf(choice: EngineChoice, target: Target): Promise<DeviceReport & { model: string }> {
    const { name, engine } = await this.slotFor(choice, target).started;
    return { ...engine.device, model: name };
  }

  /** Stops the other engines, as soon as no work under `whileNeeded` is left. */
  async keepOnly(choice: EngineChoice): Promise<void> {
    this.toKeep = choice;
    if (this.deliveries > 0) return;
    this.toKeep = undefined;
    await this.dispose((slot) => slot.choice !== keyOf(choice));
  }

  /** For work that must end with the engine that it began with, whatever is chosen meanwhile. */
  async whileNeeded<Result>(work: () => Promise<Result>): Promise<Result> {
    this.deliveries++;
    try {
      return await work();
    } finally {
      this.deliveries--;
      if (this.toKeep) void this.keepOnly(this.toKeep);
    }
  }

  async dispose(isUnwanted: (slot: Slot) => boolean = () => true): Promise<void> {
    const unwanted = this.slots.filter(isUnwanted);
    this.slots = this.slots.filter((slot) => !unwanted.includes(slot));
    await Promise.allSettled(unwanted.map(async ({ started }) => (await started).engine.dispose()));
  }

  private slotFor(settings: EngineChoice, { code: language, name }: Target): Slot {
    const choice = keyOf(settings);
    const known = this.slots.find((slot) => slot.choice === choice && slot.language === language);
    if (known) return known;
    const started = startChosen(this.host, this.user, settings, { code: language, name });
    const slot = { choice, language, name: settings.model, started, translators: new WeakMap() };
    this.slots.push(slot);
    started.then(
      (running) => (slot.name = running.name),
      // A failed start is forgotten, so that the next request tries again.
      () => (this.slots = this.slots.filter((each) => each !== slot)),
    );
    return slot;
  }
}

function keyOf({ model, device, chatServer }: EngineChoice): string {
  return JSON.stringify(chatServer.url ? chatServer : [model, device]);
}
