export interface FloatTensor {
  shape: readonly number[];
  /** Row by row. The reader's caller owns it and may change it. */
  values: Float32Array;
}

/** Where a weight file's tensors come from. Wrap one to rename tensors or to merge a delta. */
export interface TensorSource {
  /** Changes whenever the tensors do. */
  identity: string;
  has(name: string): boolean;
  read(name: string): Promise<FloatTensor>;
}

export function elementCount(shape: readonly number[]): number {
  return shape.reduce((product, size) => product * size, 1);
}

/** Names joined by `+` are matrices that lie one below the other. */
export async function readStacked(source: TensorSource, names: string): Promise<FloatTensor> {
  if (!names.includes('+')) return source.read(names);
  const parts = await Promise.all(names.split('+').map((name) => source.read(name)));
  const values = new Float32Array(parts.reduce((sum, part) => sum + part.values.length, 0));
  let filled = 0;
  for (const part of parts) {
    values.set(part.values, filled);
    filled += part.values.length;
  }
  const columns = parts[0]?.shape[1] ?? 1;
  return { shape: [values.length / columns, columns], values };
}
