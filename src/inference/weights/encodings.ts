import type { FloatTensor } from './tensor';

/** Wider weights overflow the 16-bit sums of AVX2's integer product, with no error. */
const WEIGHT_LIMIT = 63;

/** Rows transposed together, so that reads and writes both stay in the processor's cache. */
const BAND = 16;

/** How a tensor is stored in a weight file: the parts to write, one after the other. */
export const ENCODINGS = {
  float32: ({ values }: FloatTensor) => [values],
  'float32-transposed': (matrix: FloatTensor) => [transpose(matrix)],
  'int8-transposed': quantise,
};

export type Encoding = keyof typeof ENCODINGS;

/** One scale for each row, then the transposed integers. */
function quantise({ shape: [rows = 0, columns = 0], values }: FloatTensor) {
  const scales = new Float32Array(rows);
  const integers = new Int8Array(values.length);
  for (let row = 0; row < rows; row++) {
    const [start, end] = [row * columns, (row + 1) * columns];
    let peak = 0;
    for (let at = start; at < end; at++) peak = Math.max(peak, Math.abs(values[at] ?? 0));
    const scale = peak / WEIGHT_LIMIT || 1;
    scales[row] = scale;
    for (let at = start; at < end; at++) integers[at] = Math.floor((values[at] ?? 0) / scale + 0.5);
  }
  return [scales, transposeInto(new Int8Array(values.length), integers, rows, columns)];
}

function transpose({ shape: [rows = 0, columns = 0], values }: FloatTensor): Float32Array {
  return transposeInto(new Float32Array(values.length), values, rows, columns);
}

function transposeInto<Values extends Float32Array | Int8Array>(
  target: Values,
  source: Values,
  rows: number,
  columns: number,
): Values {
  for (let first = 0; first < rows; first += BAND) {
    const end = Math.min(first + BAND, rows);
    for (let column = 0; column < columns; column++) {
      for (let row = first; row < end; row++) {
        target[column * rows + row] = source[row * columns + column] ?? 0;
      }
    }
  }
  return target;
}
