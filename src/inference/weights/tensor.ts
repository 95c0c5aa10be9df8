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
