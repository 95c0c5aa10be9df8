import { EngineError } from '../../core/errors';
import { BATCH_TOKENS, paddedLength } from '../decoding/batches';
import type { Prediction, Search } from '../decoding/search';
import { discard } from '../runtime/discard';
import { floatsOf, intsOf, intTensor, type Tensors } from '../runtime/session';
import { advance, feedsOf, feedWidth, firstSlot } from './feeds';
import { decoderInputs, encoderInputs, sourceMask } from './graph-inputs';
import { HeadCache } from './head-cache';
import type { Network } from './network';

/** Keeps a probability that rounded to zero from making a score infinite. */
const MIN_PROBABILITY = 1e-38;

/** The encoder is as fast on this many tokens as on more, and its results take less memory. */
const ENCODED_TOKENS = 192;

/** The past takes about half as much again. Larger batches gain a few per cent. */
const SOURCE_CACHE_BYTES = 54 * 2 ** 20;

/** Runs batches of searches, one at a time, in the same memory. */
export class Decoding {
  /** How many source tokens a batch should hold. */
  readonly batchTokens: number;
  private searches: Search[] = [];
  /** Both by input name, in the order of the decoder's `entries`: keys, then values, by layer. */
  private readonly source = new Map<string, HeadCache>();
  private readonly past = new Map<string, HeadCache>();
  private readonly watchedHeads: Int32Array;

  constructor(private readonly network: Network) {
    const { shape, alignmentHeads } = network.architecture;
    const bytesPerToken = 2 * shape.num_layers * shape.num_heads * shape.d_kv * 4;
    this.batchTokens = Math.min(BATCH_TOKENS, Math.floor(SOURCE_CACHE_BYTES / bytesPerToken));
    const cache = () => new HeadCache(shape.num_heads, shape.d_kv, 4 * this.batchTokens);
    for (let layer = 0; layer < shape.num_layers; layer++) {
      for (const name of [`k${layer}`, `v${layer}`]) {
        this.source.set(`source_${name}`, cache());
        this.past.set(`past_${name}`, cache());
      }
    }
    this.watchedHeads = Int32Array.from(
      alignmentHeads,
      ({ layer, head }) => layer * shape.num_heads + head,
    );
  }

  async run(searches: readonly Search[], signal?: AbortSignal): Promise<void> {
    this.searches = [...searches];
    const sources = searches.map(({ task }) => task.source);
    const width = widthOf(sources);
    for (const cache of [...this.source.values(), ...this.past.values()]) cache.resize(0, 0);
    for (const cache of this.source.values()) cache.resize(sources.length, width);
    const count = Math.ceil(sources.length / Math.ceil((sources.length * width) / ENCODED_TOKENS));
    for (let first = 0; first < sources.length; first += count) {
      signal?.throwIfAborted();
      await this.encode(sources.slice(first, first + count), first);
    }
    while (this.searches.length > 0) {
      signal?.throwIfAborted();
      await this.step();
    }
  }

  private async encode(sources: readonly (readonly number[])[], firstRow: number): Promise<void> {
    const { encoder, embed } = this.network;
    const encoded = await encoder.run(encoderInputs(sources, widthOf(sources), embed));
    for (const [name, cache] of this.source) {
      const entries = floatsOf(encoded, name);
      sources.forEach(({ length }, row) =>
        cache.write(firstRow + row, 0, partOf(entries, row, sources.length), length),
      );
      discard(entries);
    }
  }

  private async step(): Promise<void> {
    const { searches, watchedHeads } = this;
    const rows = searches.map((search) => ({ search, feeds: feedsOf(search) }));
    const width = Math.max(...searches.map(feedWidth));
    const slots = paddedLength(
      Math.max(...rows.map(({ search, feeds }) => firstSlot(search) + feeds.length)),
    );
    const sources = searches.map(({ task }) => task.source);
    const length = widthOf(sources);
    for (const cache of this.source.values()) cache.resize(rows.length, length);
    for (const cache of this.past.values()) cache.resize(rows.length, slots);
    const caches = [...this.source, ...this.past].map(([name, cache]) => [name, cache.tensor()]);
    const outputs = await this.network.decoder.run({
      ...decoderInputs(
        rows.map(({ feeds }) => feeds),
        width,
        slots,
        this.network.embed,
      ),
      source_mask: sourceMask(sources, length),
      heads: intTensor(watchedHeads, [watchedHeads.length]),
      ...Object.fromEntries(caches),
    });
    let token = 0;
    rows.forEach(({ search, feeds }, row) => {
      const entries = partOf(floatsOf(outputs, 'entries'), row, rows.length);
      [...this.past.values()].forEach((cache, at) =>
        cache.write(row, firstSlot(search), partOf(entries, at, this.past.size), feeds.length),
      );
      const attention = partOf(floatsOf(outputs, 'attention'), row, rows.length);
      const predictions = feeds.map((_, cell) => ({
        ...oddsOf(outputs, token++),
        attention: Array.from(watchedHeads, (_, head) =>
          partOf(attention, head * width + cell, watchedHeads.length * width),
        ),
      }));
      advance(search, feeds, predictions);
    });
    discard(floatsOf(outputs, 'entries'));
    this.dropFinished();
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

function widthOf(sources: readonly (readonly number[])[]): number {
  return paddedLength(Math.max(...sources.map(({ length }) => length)));
}

/** One of so many equal parts, as a view. */
function partOf(values: Float32Array, part: number, parts: number): Float32Array {
  const size = values.length / parts;
  return values.subarray(part * size, (part + 1) * size);
}

function oddsOf(outputs: Tensors, token: number): Omit<Prediction, 'attention'> {
  const forced = floatsOf(outputs, 'forced_probability');
  const probabilities = partOf(floatsOf(outputs, 'probabilities'), token, forced.length);
  const tokens = intsOf(outputs, 'candidates');
  return {
    candidates: Array.from(probabilities, (probability, rank) => ({
      token: Number(tokens[token * probabilities.length + rank]),
      logProbability: logOf(probability),
    })),
    forcedLogProbability: logOf(forced[token]),
  };
}

function logOf(probability = NaN): number {
  if (Number.isNaN(probability)) throw new EngineError('The model computed invalid numbers.');
  return Math.log(Math.max(probability, MIN_PROBABILITY));
}
