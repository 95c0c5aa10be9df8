import { floatTensor, intTensor, longTensor, type Tensors } from '../runtime/session';
import type { Embed } from '../weights/embeddings';
import type { Feed } from './feeds';

/** T5 tells no greater distances apart. */
const MAX_DISTANCE = 128;
const HIDDEN_DISTANCE = 2 * MAX_DISTANCE + 1;

/** Added to an attention score, it leaves a weight of exactly zero. */
const HIDDEN_SCORE = -1e9;

type Rows<T> = readonly (readonly T[])[];

export function encoderInputs(sources: Rows<number>, width: number, embed: Embed): Tensors {
  const distances = new Int32Array(sources.length * width * width).fill(HIDDEN_DISTANCE);
  sources.forEach(({ length }, row) => {
    for (let query = 0; query < length; query++) {
      const start = (row * width + query) * width;
      for (let key = 0; key < length; key++) distances[start + key] = distanceIndex(key - query);
    }
  });
  return {
    ...onGrid(sources, width, embed),
    distances: intTensor(distances, [sources.length, width, width]),
  };
}

/** Each token sees itself, the new tokens before it, and the slots that its ancestors wrote. */
export function decoderInputs(
  rows: Rows<Feed>,
  width: number,
  slots: number,
  embed: Embed,
): Tensors {
  const columns = width + slots;
  const distances = new Int32Array(rows.length * width * columns).fill(HIDDEN_DISTANCE);
  rows.forEach((feeds, row) =>
    feeds.forEach(({ position, ancestors }, query) => {
      const start = (row * width + query) * columns;
      feeds.forEach((other, key) => {
        if (key === query || other.position < position)
          distances[start + key] = distanceIndex(other.position - position);
      });
      ancestors.forEach((slot, at) => {
        distances[start + width + slot] = distanceIndex(at - position);
      });
    }),
  );
  const tokens = rows.map((feeds) => feeds.map(({ token }) => token));
  const forced = Int32Array.from(rows.flat(), (feed) => feed.forced);
  return {
    ...onGrid(tokens, width, embed),
    forced: intTensor(forced, [forced.length, 1]),
    distances: intTensor(distances, [rows.length, width, columns]),
    column_counts: longTensor([width, slots], [2]),
  };
}

export function sourceMask(sources: Rows<number>, length: number) {
  const mask = new Float32Array(sources.length * length).fill(HIDDEN_SCORE);
  sources.forEach((source, row) => mask.fill(0, row * length, row * length + source.length));
  return floatTensor(mask, [sources.length, 1, 1, length]);
}

/** The tokens in one list, and the ways between it and a grid with a row for each sentence. */
function onGrid(rows: Rows<number>, width: number, embed: Embed): Tensors {
  const tokens = rows.flat();
  const embeddings = embed(tokens);
  const places = Int32Array.from(
    rows.flatMap((row, at) => row.map((_, cell) => at * width + cell)),
  );
  const cells = new Int32Array(rows.length * width);
  places.forEach((cell, token) => (cells[cell] = token));
  return {
    embeddings: floatTensor(embeddings, [tokens.length, embeddings.length / tokens.length]),
    places: intTensor(places, [tokens.length]),
    cells: intTensor(cells, [rows.length, 1, width]),
  };
}

function distanceIndex(distance: number): number {
  return Math.max(-MAX_DISTANCE, Math.min(MAX_DISTANCE, distance)) + MAX_DISTANCE;
}
