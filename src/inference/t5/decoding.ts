import { EngineError } from '../../core/errors';
import { floatsOf, intsOf, intTensor, type Tensors } from '../runtime/session';
import { paddedLength } from '../decoding/batches';
import { pastDistances, pastMask, sourceDistances, sourceMask, sourceTokens } from './graph-inputs';
import { HeadCache } from './head-cache';
import type { Network } from './network';
import type { Prediction, Search } from '../decoding/search';
import { PAD } from './tokens';

/** The cache of past tokens grows by this many steps at a time. */
const CACHE_STEPS = 16;

/** Keeps a probability that rounded to zero from making a score infinite. */
const MIN_PROBABILITY = 1e-38;

/** Runs a batch of searches to their end. */
export async function runSearches(
  network: Network,
  searches: readonly Search[],
  width: number,
  signal?: AbortSignal,
): Promise<void> {
  signal?.throwIfAborted();
  const sources = searches.map(({ task }) => task.source);
  const length = paddedLength(Math.max(...sources.map((source) => source.length)));
  const encoded = await network.encoder.run({
    tokens: sourceTokens(sources, length),
    source_mask: sourceMask(sources, length),
    distances: sourceDistances(length),
  });
  const decoding = new Decoding(network, [...searches], width, length, encoded);
  while (!decoding.done) {
    signal?.throwIfAborted();
    await decoding.advance();
  }
}

class Decoding {
  /** Both by input name, in the order of the decoder's `entries`: keys, then values, by layer. */
  private readonly source = new Map<string, HeadCache>();
  private readonly past = new Map<string, HeadCache>();
  private step = 0;
  private slots = 0;

  constructor(
    private readonly network: Network,
    private readonly searches: Search[],
    private readonly width: number,
    private readonly length: number,
    encoded: Tensors,
  ) {
    const { num_layers, num_heads, d_kv } = network.architecture.shape;
    const cache = (values: Float32Array, slots: number) =>
      new HeadCache(values, searches.length, num_heads, slots, d_kv);
    for (let layer = 0; layer < num_layers; layer++) {
      for (const name of [`k${layer}`, `v${layer}`]) {
        this.source.set(`source_${name}`, cache(floatsOf(encoded, `source_${name}`), length));
        this.past.set(`past_${name}`, cache(new Float32Array(), 0));
      }
    }
  }

  get done(): boolean {
    return this.searches.length === 0;
  }

  async advance(): Promise<void> {
    if (this.step * this.width === this.slots) {
      this.slots += CACHE_STEPS * this.width;
      for (const cache of this.past.values()) cache.grow(this.slots);
    }
    const outputs = await this.network.decoder.run(this.inputs());
    this.remember(floatsOf(outputs, 'entries'));
    this.searches.forEach((search, sentence) =>
      search.advance(search.live.map((_, lane) => this.prediction(outputs, sentence, lane))),
    );
    this.dropFinished();
    this.step++;
  }

  private inputs(): Tensors {
    const { searches, width, slots } = this;
    const lanes = Array.from({ length: width }, (_, lane) => lane);
    const rows = searches.flatMap(({ live }) => lanes.map((lane) => live[lane]));
    const tokens = Int32Array.from(rows, (each) => each?.steps.at(-1)?.token ?? PAD);
    const forced = searches.flatMap(({ forcedToken }) => lanes.map(() => forcedToken ?? PAD));
    const sources = searches.map(({ task }) => task.source);
    const caches = [...this.source, ...this.past].map(([name, cache]) => [name, cache.tensor()]);
    return {
      tokens: intTensor(tokens, [searches.length, width]),
      forced: intTensor(Int32Array.from(forced), [searches.length, width, 1]),
      source_mask: sourceMask(sources, this.length),
      past_mask: pastMask(rows, width, slots),
      distances: pastDistances(this.step, width, slots),
      ...Object.fromEntries(caches),
    };
  }

  private remember(entries: Float32Array): void {
    const size = entries.length / this.searches.length / this.past.size;
    let start = 0;
    for (let sentence = 0; sentence < this.searches.length; sentence++) {
      for (const cache of this.past.values()) {
        cache.write(sentence, this.step * this.width, entries.subarray(start, (start += size)));
      }
    }
  }

  private prediction(outputs: Tensors, sentence: number, lane: number): Prediction {
    const { shape, alignmentHeads } = this.network.architecture;
    const row = sentence * this.width + lane;
    const tokens = intsOf(outputs, 'candidates');
    const probabilities = floatsOf(outputs, 'probabilities');
    const attention = floatsOf(outputs, 'attention');
    const count = tokens.length / this.searches.length / this.width;
    return {
      candidates: Array.from(tokens.subarray(row * count, (row + 1) * count), (token, rank) => ({
        token: Number(token),
        logProbability: logOf(probabilities[row * count + rank]),
      })),
      forcedLogProbability: logOf(floatsOf(outputs, 'forced_probability')[row]),
      attention: alignmentHeads.map(({ layer, head }) => {
        const index = (sentence * shape.num_layers + layer) * shape.num_heads + head;
        const start = (index * this.width + lane) * this.length;
        return attention.slice(start, start + this.length);
      }),
    };
  }

  private dropFinished(): void {
    for (let sentence = this.searches.length - 1; sentence >= 0; sentence--) {
      if (this.searches[sentence]?.live.length) continue;
      const last = this.searches.pop();
      if (last && sentence < this.searches.length) this.searches[sentence] = last;
      for (const cache of [...this.source.values(), ...this.past.values()]) cache.remove(sentence);
    }
  }
}

function logOf(probability = NaN): number {
  if (Number.isNaN(probability)) throw new EngineError('The model computed invalid numbers.');
  return Math.log(Math.max(probability, MIN_PROBABILITY));
}
