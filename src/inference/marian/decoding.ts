import { paddedLength } from '../decoding/batches';
import type { Search } from '../decoding/search';
import type { AlignmentHead } from '../decoding/sentence-task';
import { flagTensor, floatsOf, floatTensor, longTensor, type Tensors } from '../runtime/session';
import { ATTENTION_OUTPUT } from './attention-outputs';
import { candidatesOf } from './candidates';
import type { Network } from './network';

interface Settings {
  width: number;
  /** The heads whose attention each step keeps. */
  heads: readonly AlignmentHead[];
  signal?: AbortSignal;
}

/** A live hypothesis, which is one row of the decoder's batch. */
interface Row {
  sentence: number;
  /** The row of the step before that it continues. */
  parent: number;
  token: number;
}

/** Runs a batch of searches to their end. */
export async function runSearches(
  network: Network,
  searches: readonly Search[],
  { width, heads, signal }: Settings,
): Promise<void> {
  signal?.throwIfAborted();
  const sources = searches.map(({ task }) => task.source);
  const longest = Math.max(...sources.map((source) => source.length));
  const length = Math.min(paddedLength(longest), network.positions);
  const padded = (rows: readonly (readonly number[])[], filler: number) =>
    longTensor(
      rows.flatMap((row) => Array.from({ length }, (_, at) => row[at] ?? filler)),
      [rows.length, length],
    );
  const masks = sources.map((source) => source.map(() => 1));
  const encoded = await network.encoder.run({
    input_ids: padded(sources, network.start),
    attention_mask: padded(masks, 0),
  });

  let rows = searches.map((_, at): Row => ({ sentence: at, parent: at, token: network.start }));
  let ofSource: Tensors = {
    encoder_hidden_states: pick(encoded, 'last_hidden_state', rows),
    encoder_attention_mask: padded(masks, 0),
    ...emptyCache(network, 'encoder', rows.length),
  };
  let ofTarget = emptyCache(network, 'decoder', rows.length);
  // Only the first step computes the source's keys and values, with a row for each sentence.
  let first: Tensors | undefined;
  for (let step = 0; rows.length > 0; step++) {
    signal?.throwIfAborted();
    const tokens = rows.map(({ token }) => token);
    const outputs = await network.decoder.run({
      ...{ ...ofSource, ...ofTarget },
      input_ids: longTensor(tokens, [rows.length, 1]),
      use_cache_branch: flagTensor(step > 0),
      ...(network.decoder.inputNames.includes('cache_position') && {
        cache_position: longTensor([step], [1]),
      }),
    });
    first ??= outputs;
    const predict = (search: Search, row: number) => ({
      ...candidatesOf(rowOf(outputs, 'logits', row, rows.length), search, width),
      attention: heads.map(({ layer, head }) =>
        rowOf(outputs, ATTENTION_OUTPUT + layer, row, rows.length).slice(
          head * length,
          (head + 1) * length,
        ),
      ),
    });
    let used = 0;
    const next = searches.flatMap((search, sentence): Row[] => {
      if (search.live.length === 0) return [];
      const firstRow = used;
      search.advance(search.live.map(() => predict(search, used++)));
      return search.live
        .flatMap(({ steps }) => steps.at(-1) ?? [])
        .map(({ lane, token }) => ({ sentence, parent: firstRow + lane, token }));
    });
    if (step === 0 || sentencesOf(next).join() !== sentencesOf(rows).join()) {
      const sentences = next.map(({ sentence }) => ({ parent: sentence }));
      const rowMasks = next.map(({ sentence }) => masks[sentence] ?? []);
      ofSource = {
        encoder_hidden_states: pick(encoded, 'last_hidden_state', sentences),
        encoder_attention_mask: padded(rowMasks, 0),
        ...cacheFrom(network, 'encoder', first, sentences),
      };
    }
    ofTarget = cacheFrom(network, 'decoder', outputs, next);
    rows = next;
  }
}

function sentencesOf(rows: readonly Row[]): number[] {
  return rows.map(({ sentence }) => sentence);
}

type Side = 'encoder' | 'decoder';

function cacheNames({ layers }: Network, side: Side): string[] {
  return Array.from({ length: layers }).flatMap((_, layer) =>
    ['key', 'value'].map((kind) => `${layer}.${side}.${kind}`),
  );
}

function emptyCache(network: Network, side: Side, rows: number): Tensors {
  const empty = floatTensor(new Float32Array(), [rows, network.heads, 0, network.headSize]);
  return Object.fromEntries(
    cacheNames(network, side).map((name) => [`past_key_values.${name}`, empty]),
  );
}

function cacheFrom(network: Network, side: Side, outputs: Tensors, rows: Pick<Row, 'parent'>[]) {
  return Object.fromEntries(
    cacheNames(network, side).map((name) => [
      `past_key_values.${name}`,
      pick(outputs, `present.${name}`, rows),
    ]),
  );
}

/** The parents' rows of an output, copied only if they have changed places. */
function pick(outputs: Tensors, name: string, rows: readonly Pick<Row, 'parent'>[]) {
  const all = floatsOf(outputs, name);
  const [count = 1, ...shape] = outputs[name]?.dims ?? [];
  const size = all.length / count;
  const isInOrder = rows.every(({ parent }, row) => parent === row);
  const picked = isInOrder
    ? all.subarray(0, rows.length * size)
    : new Float32Array(rows.length * size);
  if (!isInOrder) {
    rows.forEach(({ parent }, row) => picked.set(rowOf(outputs, name, parent, count), row * size));
  }
  return floatTensor(picked, [rows.length, ...shape]);
}

function rowOf(outputs: Tensors, name: string, row: number, count: number): Float32Array {
  const all = floatsOf(outputs, name);
  const size = all.length / count;
  return all.subarray(row * size, (row + 1) * size);
}
