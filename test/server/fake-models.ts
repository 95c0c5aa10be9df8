import type { ClassifierModel } from '../../src/core/people/classifier/model';
import type { RunningClassifier } from '../../src/inference/classifier/start';
import type { EngineOutput, EngineRequest } from '../../src/core/translation/engine';
import type { EngineSettings, InstalledModel, RunningEngine } from '../../src/inference/model';
import type { ModelHost } from '../../src/server/models/engines';

const NAMES = ['t5-base', 't5-small'];

/** A store and an engine with no model behind them. The engine knows a few words. */
export class FakeModels implements ModelHost {
  readonly installed = new Set(NAMES);
  readonly engines: { model: string; settings: EngineSettings; disposed: boolean }[] = [];
  /** Every text that an engine was asked for. */
  readonly asked: string[] = [];
  /** What starting an engine, or translating, throws. */
  failure?: Error;
  private gate?: Promise<void>;

  /** Makes translations wait until the function that it returns is called. */
  hold(): () => void {
    let release: () => void;
    this.gate = new Promise((resolve) => (release = resolve));
    return () => release();
  }

  readonly store: ModelHost['store'] = {
    list: () => Promise.all(NAMES.map((name) => this.store.status(name))),
    status: async (name) => ({
      ...{ name, purpose: 'translator', description: name, downloadBytes: 10 },
      installed: this.installed.has(name),
    }),
    find: async (name) => (this.installed.has(name) ? placeOf(name) : undefined),
    install: async (name, { onProgress } = {}) => {
      onProgress?.({ phase: 'fetching', doneBytes: 10, totalBytes: 10 });
      this.installed.add(name);
      return placeOf(name);
    },
    remove: async (name) => this.installed.delete(name),
  };

  /** What the classifier answers. It is not installed until a test adds it. */
  classify: ClassifierModel = () => Promise.reject(new Error('This test has no classifier.'));

  startClassifier(): RunningClassifier {
    return { read: (input) => this.classify(input), dispose: async () => undefined };
  }

  async startEngine({ name }: InstalledModel, settings: EngineSettings): Promise<RunningEngine> {
    if (this.failure) throw this.failure;
    const record = { model: name, settings, disposed: false };
    this.engines.push(record);
    return {
      device: { provider: 'cpu', precision: 'int8', reason: 'A test.' },
      canRead: () => true,
      translate: async (requests) => {
        this.asked.push(...requests.map(({ text }) => text));
        await this.gate;
        if (this.failure) throw this.failure;
        return requests.map(translate);
      },
      dispose: async () => void (record.disposed = true),
    };
  }
}

const WORDS: Record<string, string> = {
  Chapter: 'Capitolul',
  ends: 'se încheie',
  begins: 'începe',
  I: 'Eu',
  am: 'sunt',
  tired: 'obosit',
};

function translate({ text }: EngineRequest): EngineOutput {
  const translated = text.replace(/\w+/g, (word) => WORDS[word] ?? word);
  return { text: translated, finished: true, score: 0, links: [] };
}

function placeOf(name: string): InstalledModel {
  return { name, folder: name, derivedFolder: name };
}
