import { EngineError } from '../../core/errors';
import type { EngineRequest } from '../../core/translation/engine';
import type { Search } from '../decoding/search';
import type { AlignmentHead } from '../decoding/sentence-task';
import { Translator } from '../decoding/translator';
import type { InstalledModel } from '../model';
import { readModelJson } from '../model-files';
import { architectureOf } from './architecture';
import { Decoding } from './decoding';
import { withLearntTokens } from './learnt-tokens';
import { loadNetwork, type Device, type Network } from './network';
import { Sentence } from './sentence';
import { T5Tokenizer } from './tokenizer';

export class T5Translator extends Translator {
  readonly alphabet: string;
  protected readonly alignmentHeads: readonly AlignmentHead[];
  private decoding: Decoding;

  private constructor(
    readonly tokenizer: T5Tokenizer,
    private readonly network: Network,
  ) {
    super();
    this.decoding = new Decoding(network);
    this.batchTokens = this.decoding.batchTokens;
    this.alphabet = tokenizer.alphabet;
    this.alignmentHeads = network.architecture.alignmentHeads;
  }

  static async load(model: InstalledModel, device: Device): Promise<T5Translator> {
    const architecture = architectureOf(model.name, await readModelJson(model, 'config.json'));
    const file = await readModelJson(model, 'tokenizer.json');
    const tokenizer = new T5Tokenizer(model.delta ? withLearntTokens(file) : file);
    return new T5Translator(tokenizer, await loadNetwork(model, architecture, device));
  }

  protected read(request: EngineRequest): Sentence {
    return new Sentence(this.tokenizer, request);
  }

  protected run(searches: Search[], signal?: AbortSignal): Promise<void> {
    return this.decoding.run(searches, signal).catch((error: unknown) => {
      // No mask hides an invalid number that was left in a cache.
      if (error instanceof EngineError) this.decoding = new Decoding(this.network);
      throw error;
    });
  }
}
