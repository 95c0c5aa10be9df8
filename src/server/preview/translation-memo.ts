import { EngineError } from '../../core/errors';
import type { Glossary } from '../../core/glossary/glossary';
import { withGlossary } from '../../core/glossary/steer';
import type { SentenceJob, TranslatedSentence } from '../../core/translation/sentence';
import type { DeviceReport } from '../../inference/model';
import { Turns } from '../../core/turns';
import type { Settings } from '../../protocol/settings';
import { isCopy, type Translators } from '../models/translators';
import { unlessAborted } from '../replies';
import type { Snapshot } from '../snapshot';
import type { Entry } from './entry';

/**
 * A document's translations under one choice of settings and terms. Its preview, its variants and
 * its export take turns here, so no sentence is translated twice.
 */
export class TranslationMemo {
  /** Known once something was translated. */
  device?: DeviceReport;
  private results = new Map<string, TranslatedSentence>();
  private readonly turns = new Turns();
  private readonly choice: Pick<Snapshot, 'settings' | 'language'>;

  constructor(
    private readonly translators: Translators,
    { settings, language }: Snapshot,
    private readonly glossary: Glossary,
  ) {
    this.choice = { settings, language };
  }

  fits({ settings }: Snapshot, glossary: Glossary): boolean {
    const { choice } = this;
    return glossary === this.glossary && keyOfSettings(settings) === keyOfSettings(choice.settings);
  }

  known(job: SentenceJob): TranslatedSentence | undefined {
    return this.results.get(JSON.stringify(job));
  }

  /** Forgets the results that are out of use, once they may be as many as the others. */
  prune(entries: readonly Entry[]): void {
    if (this.results.size <= 2 * entries.length) return;
    const kept = new Set(entries.map(({ settled }) => settled.candidates.machine));
    this.results = new Map([...this.results].filter(([, result]) => kept.has(result)));
  }

  /** Waits until the model has loaded. */
  async load(signal: AbortSignal) {
    const { settings, language } = this.choice;
    const { translator, device } = await unlessAborted(
      this.translators.get(settings, language),
      signal,
    );
    this.device = device;
    return isCopy(settings) ? translator : withGlossary(translator, this.glossary);
  }

  translate(jobs: readonly SentenceJob[], signal: AbortSignal): Promise<TranslatedSentence[]> {
    const work = this.turns.take(() => this.translateNow(jobs, signal));
    return unlessAborted(work, signal);
  }

  private async translateNow(jobs: readonly SentenceJob[], signal: AbortSignal) {
    signal.throwIfAborted();
    const keyed = jobs.map((job) => [JSON.stringify(job), job] as const);
    const found = new Map(keyed.map(([key]) => [key, this.results.get(key)]));
    const missing = new Map(keyed.filter(([key]) => !found.get(key)));
    if (missing.size > 0) {
      const translator = await this.load(signal);
      const results = await translator.translate([...missing.values()], signal);
      [...missing.keys()].forEach((key, index) => found.set(key, results[index]));
    }
    return keyed.map(([key]) => {
      const result = found.get(key);
      if (!result) throw new EngineError('The translator left a sentence out. Translate again.');
      this.results.set(key, result);
      return result;
    });
  }
}

function keyOfSettings({
  model,
  chatServer,
  device,
  beam,
  targetLanguage,
  romanian,
}: Settings): string {
  return JSON.stringify([model, chatServer, device, beam, targetLanguage, romanian]);
}
