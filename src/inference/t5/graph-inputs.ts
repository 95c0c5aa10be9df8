import { floatTensor, intTensor } from '../runtime/session';
import type { Hypothesis } from '../decoding/search';
import { PAD } from './tokens';

/** T5 tells no greater distances apart. */
const MAX_DISTANCE = 128;

/** Added to an attention score, it leaves a weight of exactly zero. */
const HIDDEN = -1e9;

export function sourceTokens(sources: readonly (readonly number[])[], length: number) {
  const tokens = new Int32Array(sources.length * length).fill(PAD);
  sources.forEach((source, row) => tokens.set(source, row * length));
  return intTensor(tokens, [sources.length, length]);
}

export function sourceMask(sources: readonly (readonly number[])[], length: number) {
  const mask = new Float32Array(sources.length * length).fill(HIDDEN);
  sources.forEach((source, row) => mask.fill(0, row * length, row * length + source.length));
  return floatTensor(mask, [sources.length, 1, 1, length]);
}

export function sourceDistances(length: number) {
  const distances = new Int32Array(length * length).map((_, at) =>
    distanceIndex((at % length) - Math.floor(at / length)),
  );
  return intTensor(distances, [length, length]);
}

/** Column 0 is the token itself. Step n wrote the cache's slots from `n * width` on. */
export function pastDistances(step: number, width: number, slots: number) {
  const distances = new Int32Array(1 + slots).map((_, column) =>
    distanceIndex(column === 0 ? 0 : Math.floor((column - 1) / width) - step),
  );
  return intTensor(distances, [1, 1 + slots]);
}

/** Lets each hypothesis see itself and the slots that its ancestors wrote. */
export function pastMask(rows: readonly (Hypothesis | undefined)[], width: number, slots: number) {
  const mask = new Float32Array(rows.length * (1 + slots)).fill(HIDDEN);
  rows.forEach((hypothesis, row) => {
    const start = row * (1 + slots);
    mask[start] = 0;
    hypothesis?.steps.forEach(({ lane }, step) => (mask[start + 1 + step * width + lane] = 0));
  });
  return floatTensor(mask, [rows.length / width, 1, width, 1 + slots]);
}

function distanceIndex(distance: number): number {
  return Math.max(-MAX_DISTANCE, Math.min(MAX_DISTANCE, distance)) + MAX_DISTANCE;
}
