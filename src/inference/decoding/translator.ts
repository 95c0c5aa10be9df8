import { InputError } from '../../core/errors';
import type { EngineOptions, EngineOutput, EngineRequest } from '../../core/translation/engine';
import { Turns } from '../../core/turns';
import { BATCH_TOKENS, batchByLength } from './batches';
import { readsAhead, Search } from './search';
import type { AlignmentHead, SentenceTask } from './sentence-task';

/** A decoder offers this many candidates a step. */
const MAX_BEAM = 16;

/** Translates with a loaded encoder and decoder, in this process. */
export abstract class Translator {
  /** The characters that reach the model unchanged. */
  abstract readonly alphabet: string;
  protected abstract readonly alignmentHeads: readonly AlignmentHead[];
  protected batchTokens = BATCH_TOKENS;
  /** One batch at a time bounds memory, and lets a short request in between a long one's batches. */
  private readonly turns = new Turns();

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
      .map((request, index) => ({ index, sentence: this.read(request) }))
      // Given nothing, the model would invent something.
      .filter(({ sentence }) => !sentence.isBlank);
    // Those that read ahead take far fewer steps.
    const batches = [true, false].flatMap((ahead) =>
      batchByLength(
        jobs.filter(({ sentence }) => readsAhead({ task: sentence, width: beam }) === ahead),
        ({ sentence }) => sentence.source.length,
        beam,
        this.batchTokens,
      ),
    );
    for (const batch of batches) {
      const started = batch.map((job) => ({ ...job, search: new Search(job.sentence, beam) }));
      const searches = started.map(({ search }) => search);
      await this.turns.take(() => this.run(searches, signal));
      for (const { index, sentence, search } of started) {
        outputs[index] = sentence.output(search.best, this.alignmentHeads);
      }
    }
    return outputs;
  }

  protected abstract read(request: EngineRequest): SentenceTask;

  /** Runs a batch of searches to their end. */
  protected abstract run(searches: Search[], signal?: AbortSignal): Promise<void>;
}
