import { EngineError, InputError } from '../../core/errors';
import type { EngineOptions, EngineOutput, EngineRequest } from '../../core/translation/engine';
import type { InstalledModel } from '../model';
import { architectureOf, readModelJson } from './architecture';
import { batchByLength } from './batches';
import { runSearches } from './decoding';
import { loadNetwork, type Device, type Network } from './network';
import { hasEnded, meanScore, Search, type Hypothesis, type SearchTask } from './search';
import { T5Tokenizer } from './tokenizer';
import { END, type Token } from './tokens';
import { linkWords } from './word-links';

const PROMPT = 'translate English to Romanian:';

/** The longest input that T5 was trained on. */
const MAX_INPUT_TOKENS = 512;

/** The decoder graph offers this many candidates a step. */
const MAX_BEAM = 16;

interface Sentence extends Required<EngineRequest> {
  index: number;
  tokens: Token[];
  prefixTokens: Token[];
}

/** Translates with a loaded T5, in this process. */
export class T5Translator {
  private readonly prompt: number[];
  private lastBatch: Promise<unknown> = Promise.resolve();

  constructor(
    readonly tokenizer: T5Tokenizer,
    private readonly network: Network,
  ) {
    this.prompt = idsOf(tokenizer.encode(PROMPT));
  }

  static async load(model: InstalledModel, device: Device): Promise<T5Translator> {
    const architecture = architectureOf(model.name, await readModelJson(model, 'config.json'));
    const tokenizer = new T5Tokenizer(await readModelJson(model, 'tokenizer.json'));
    return new T5Translator(tokenizer, await loadNetwork(model, architecture, device));
  }

  async translate(
    requests: readonly EngineRequest[],
    { beam = 1, signal }: EngineOptions = {},
  ): Promise<EngineOutput[]> {
    if (!Number.isInteger(beam) || beam < 1 || beam > MAX_BEAM) {
      throw new InputError(`The beam must be a whole number from 1 to ${MAX_BEAM}, not ${beam}.`);
    }
    const sentences = requests.map((request, index) => this.tokenise(request, index));
    // Given nothing, the model would invent something.
    const outputs = sentences.map(({ prefix }): EngineOutput => ({
      text: prefix,
      finished: true,
      score: 0,
      links: [],
    }));
    const filled = sentences.filter(({ tokens }) => tokens.length > 0);
    for (const batch of batchByLength(filled, (each) => this.inputOf(each).length, beam)) {
      const jobs = batch.map((sentence) => ({
        sentence,
        search: new Search(this.taskOf(sentence), beam),
      }));
      const searches = jobs.map(({ search }) => search);
      await this.inTurn(() => runSearches(this.network, searches, beam, signal));
      for (const { sentence, search } of jobs) {
        outputs[sentence.index] = this.outputOf(sentence, search.best);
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

  private tokenise({ text, prefix = '' }: EngineRequest, index: number): Sentence {
    const limit = MAX_INPUT_TOKENS - this.prompt.length - 1;
    const encode = (part: string): Token[] => {
      const tokens = this.tokenizer.encode(part);
      if (tokens.length <= limit) return tokens;
      throw new EngineError(
        `The sentence "${part.slice(0, 40)}…" has ${tokens.length} tokens, and the model reads at most ${limit}. Split it.`,
      );
    };
    return { index, text, prefix, tokens: encode(text), prefixTokens: encode(prefix) };
  }

  private inputOf({ tokens }: Sentence): number[] {
    return [...this.prompt, ...idsOf(tokens), END];
  }

  private taskOf(sentence: Sentence): SearchTask {
    const { tokenizer } = this;
    const prefix = idsOf(sentence.prefixTokens);
    const wordStart = /\S\s+$/.test(sentence.prefix) ? prefix.length : -1;
    return {
      source: this.inputOf(sentence),
      prefix,
      // Romanian takes about a third more tokens than English, and short phrases far more.
      maxLength: Math.min(3 * sentence.tokens.length + 24, 2 * MAX_INPUT_TOKENS),
      allows: (token, position) =>
        position === wordStart && token !== END
          ? tokenizer.startsWord(token)
          : tokenizer.isWritable(token),
    };
  }

  private outputOf(sentence: Sentence, best: Hypothesis): EngineOutput {
    const { prefix, prefixTokens } = sentence;
    const written = best.steps.slice(prefixTokens.length).map(({ token }) => token);
    const { text, tokens } = this.tokenizer.decode(prefix, written);
    const target = { text, tokens: [...prefixTokens, ...tokens] };
    const links = linkWords(sentence, target, this.alignment(best, sentence.tokens.length));
    return { text, finished: hasEnded(best), score: meanScore(best), links };
  }

  /** For each target token, the alignment heads' mean weight on each token of the sentence. */
  private alignment({ steps }: Hypothesis, length: number): Float32Array[] {
    const heads = this.network.architecture.alignmentHeads;
    const start = this.prompt.length;
    return steps.map((_, position) => {
      const rows = heads.map(({ delay }, head) => steps[position + delay]?.attention[head]);
      return new Float32Array(length).map(
        (_, token) =>
          rows.reduce((sum, row) => sum + (row?.[start + token] ?? 0), 0) / heads.length,
      );
    });
  }
}

function idsOf(tokens: readonly Token[]): number[] {
  return tokens.map(({ id }) => id);
}
