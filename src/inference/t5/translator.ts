import { InputError } from '../../core/errors';
import type { EngineOptions, EngineOutput, EngineRequest } from '../../core/translation/engine';
import type { InstalledModel } from '../model';
import { architectureOf, readModelJson } from './architecture';
import { batchByLength } from './batches';
import { runSearches } from './decoding';
import { withLearntTokens } from './learnt-tokens';
import { loadNetwork, type Device, type Network } from './network';
import { Search } from './search';
import { Sentence } from './sentence';
import { T5Tokenizer } from './tokenizer';

/** The decoder graph offers this many candidates a step. */
const MAX_BEAM = 16;

/** Translates with a loaded T5, in this process. */
export class T5Translator {
  private lastBatch: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly tokenizer: T5Tokenizer,
    private readonly network: Network,
  ) {}

  static async load(model: InstalledModel, device: Device): Promise<T5Translator> {
    const architecture = architectureOf(model.name, await readModelJson(model, 'config.json'));
    const file = await readModelJson(model, 'tokenizer.json');
    const tokenizer = new T5Tokenizer(model.delta ? withLearntTokens(file) : file);
    return new T5Translator(tokenizer, await loadNetwork(model, architecture, device));
  }

  async translate(
    requests: readonly EngineRequest[],
    { beam = 1, signal }: EngineOptions = {},
  ): Promise<EngineOutput[]> {
    if (!Number.isInteger(beam) || beam < 1 || beam > MAX_BEAM) {
      throw new InputError(`The beam must be a whole number from 1 to ${MAX_BEAM}, not ${beam}.`);
    }
    const outputs = requests.map(({ prefix = '' }): EngineOutput => ({
      text: prefix,
      finished: true,
      score: 0,
      links: [],
    }));
    const jobs = requests
      .map((request, index) => ({ index, sentence: new Sentence(this.tokenizer, request) }))
      // Given nothing, the model would invent something.
      .filter(({ sentence }) => !sentence.isBlank);
    const { alignmentHeads } = this.network.architecture;
    for (const batch of batchByLength(jobs, ({ sentence }) => sentence.source.length, beam)) {
      const started = batch.map((job) => ({ ...job, search: new Search(job.sentence, beam) }));
      const searches = started.map(({ search }) => search);
      await this.inTurn(() => runSearches(this.network, searches, beam, signal));
      for (const { index, sentence, search } of started) {
        outputs[index] = sentence.output(search.best, alignmentHeads);
      }
    }
    return outputs;
  }

  /** One batch at a time bounds memory, and lets a short request in between a long one's batches. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const turn = this.lastBatch.then(work);
    this.lastBatch = turn.catch(() => undefined);
    return turn;
  }
}
