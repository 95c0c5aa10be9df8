import type { EngineRequest } from '../../core/translation/engine';
import { Search } from '../decoding/search';
import { encodeWhole, SentenceTask, type AlignmentHead } from '../decoding/sentence-task';
import { Translator } from '../decoding/translator';
import type { InstalledModel } from '../model';
import type { Device } from '../t5/network';
import { allHeads, ANCHORED_SENTENCES, chooseHeads } from './alignment';
import { ATTENTION_OUTPUT } from './attention-outputs';
import { runSearches } from './decoding';
import { loadNetwork, type Network } from './network';
import { MarianTokenizer } from './tokenizer';

/** Runs an OPUS-MT model from the graphs that it was published with. */
export class MarianTranslator extends Translator {
  readonly alphabet: string;
  protected alignmentHeads: readonly AlignmentHead[] = [];

  private constructor(
    private readonly tokenizer: MarianTokenizer,
    private readonly network: Network,
    private readonly isQuantised: boolean,
  ) {
    super();
    this.alphabet = tokenizer.alphabet;
  }

  static async load(model: InstalledModel, device: Device): Promise<MarianTranslator> {
    const tokenizer = await MarianTokenizer.load(model);
    const network = await loadNetwork(model, device);
    const translator = new MarianTranslator(tokenizer, network, device.precision === 'int8');
    if (network.decoder.outputNames.includes(`${ATTENTION_OUTPUT}0`)) await translator.findHeads();
    return translator;
  }

  protected read(request: EngineRequest): SentenceTask {
    const { tokenizer, network } = this;
    const { prompt } = tokenizer;
    const limit = network.positions - prompt.length - 1;
    const tokens = encodeWhole(request.text, tokenizer.source, limit);
    const prefixTokens = encodeWhole(request.prefix ?? '', tokenizer.target, limit);
    const maxLength = Math.min(3 * tokens.length + 24, network.positions - prefixTokens.length);
    return new SentenceTask(tokenizer, request, { prompt, tokens, prefixTokens, maxLength });
  }

  protected async run(searches: Search[], signal?: AbortSignal): Promise<void> {
    const width = searches[0]?.width ?? 1;
    // Quantised graphs have one scale a tensor, which would make a sentence depend on its batch.
    for (const batch of this.isQuantised ? searches.map((search) => [search]) : [searches]) {
      await runSearches(this.network, batch, { width, heads: this.alignmentHeads, signal });
    }
  }

  private async findHeads(): Promise<void> {
    const heads = allHeads(this.network);
    const searches = ANCHORED_SENTENCES.map((text) => new Search(this.read({ text }), 1));
    await runSearches(this.network, searches, { width: 1, heads });
    this.alignmentHeads = chooseHeads(
      heads,
      searches.map(({ task, best }) => ({ source: task.source, steps: best.steps })),
      (token) => /\d/.test(this.tokenizer.decode('', [token]).text),
    );
  }
}
