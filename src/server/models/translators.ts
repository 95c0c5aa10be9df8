import { EngineError } from '../../core/errors';
import type { Language } from '../../core/languages';
import { voicingOf } from '../../core/languages/voicing';
import type { SentenceTranslator } from '../../core/translation/sentence';
import { createCopyTranslator, createSentenceTranslator } from '../../core/translation/translator';
import { withVoices } from '../../core/translation/voiced';
import { readResource } from '../../host/resources';
import type { RunningClassifier } from '../../inference/classifier/start';
import type { InstalledModel, DeviceReport, RunningEngine } from '../../inference/model';
import type { startEngine } from '../../inference/start-engine';
import type { ModelStore } from '../../inference/store';
import type { Settings } from '../../protocol/settings';

/** What the server needs of the machine in order to run models. The cues need none of it. */
export interface ModelHost {
  store: Pick<ModelStore, 'list' | 'status' | 'find' | 'install' | 'remove'>;
  startEngine: typeof startEngine;
  startClassifier(base: InstalledModel): RunningClassifier;
}

export class ModelMissing extends EngineError {
  constructor(name: string) {
    super(`The model ${name} is not installed. Download it, or import it from a folder.`);
  }
}

/** The model that needs no engine: it gives each source back. */
export const COPY_MODEL = 'copy';

export interface ReadyTranslator {
  translator: SentenceTranslator;
  device?: DeviceReport;
}

type EngineChoice = Pick<Settings, 'model' | 'device'>;

interface Slot extends EngineChoice {
  engine: Promise<RunningEngine>;
  /** By language and beam. Each keeps the sentences that it has translated. */
  translators: WeakMap<Language, Map<number, SentenceTranslator>>;
}

/** Starts an engine when it is first needed, and shares it among all documents. */
export class Translators {
  private slots: Slot[] = [];

  constructor(
    private readonly host: ModelHost,
    private readonly warn: (message: string) => void,
  ) {}

  /** Throws `ModelMissing`, or `EngineError` if the model cannot run. */
  async get(settings: Settings, language: Language): Promise<ReadyTranslator> {
    if (settings.model === COPY_MODEL) return { translator: createCopyTranslator() };
    const { beam } = settings;
    const slot = this.slotFor(settings);
    const engine = await slot.engine;
    const byBeam = slot.translators.get(language) ?? new Map<number, SentenceTranslator>();
    const translator =
      byBeam.get(beam) ??
      withVoices(
        createSentenceTranslator({ engine, language, beam }),
        voicingOf(language, readResource),
      );
    slot.translators.set(language, byBeam.set(beam, translator));
    return { translator, device: engine.device };
  }

  async deviceOf(choice: EngineChoice): Promise<DeviceReport> {
    return (await this.slotFor(choice).engine).device;
  }

  keepOnly({ model, device }: EngineChoice): Promise<void> {
    return this.dispose((slot) => slot.model !== model || slot.device !== device);
  }

  async dispose(isUnwanted: (choice: EngineChoice) => boolean = () => true): Promise<void> {
    const unwanted = this.slots.filter(isUnwanted);
    this.slots = this.slots.filter((slot) => !unwanted.includes(slot));
    await Promise.allSettled(unwanted.map(async ({ engine }) => (await engine).dispose()));
  }

  private slotFor({ model, device }: EngineChoice): Slot {
    const known = this.slots.find((slot) => slot.model === model && slot.device === device);
    if (known) return known;
    const slot = {
      model,
      device,
      engine: this.start({ model, device }),
      translators: new WeakMap(),
    };
    this.slots.push(slot);
    // A failed start is forgotten, so that the next request tries again.
    slot.engine.catch(() => (this.slots = this.slots.filter((each) => each !== slot)));
    return slot;
  }

  private async start({ model, device }: EngineChoice): Promise<RunningEngine> {
    const installed = await this.host.store.find(model);
    if (!installed) throw new ModelMissing(model);
    const onRestart = (cause: string) => this.warn(`Genus restarted its translator. ${cause}`);
    return this.host.startEngine(installed, { device, onRestart });
  }
}
