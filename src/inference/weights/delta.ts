import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { openSafetensors } from './safetensors';
import type { FloatTensor, TensorSource } from './tensor';

/**
 * The base with a trained delta: a matrix W becomes `(W + up × down) · columns`, and `tail`
 * replaces its last rows.
 */
export async function withDelta(base: TensorSource, path: string): Promise<TensorSource> {
  const delta = await openSafetensors(path);
  // By content, so that the editor and the command line share one weight file.
  const digest = createHash('sha256')
    .update(await readFile(path))
    .digest('hex');
  return {
    identity: `${base.identity}+${digest}`,
    has: (name) => delta.has(name) || base.has(name),
    async read(name) {
      if (delta.has(name)) return delta.read(name);
      const tensor = await base.read(name);
      if (delta.has(`${name}.up`)) {
        addProduct(tensor, await delta.read(`${name}.up`), await delta.read(`${name}.down`));
      }
      if (delta.has(`${name}.columns`)) scaleColumns(tensor, await delta.read(`${name}.columns`));
      if (delta.has(`${name}.tail`)) {
        const { values } = await delta.read(`${name}.tail`);
        tensor.values.set(values, tensor.values.length - values.length);
      }
      return tensor;
    },
  };
}

function addProduct({ values }: FloatTensor, up: FloatTensor, down: FloatTensor): void {
  const [rank = 0, columns = 0] = down.shape;
  up.values.forEach((factor, at) => {
    const [target, source] = [Math.floor(at / rank) * columns, (at % rank) * columns];
    for (let column = 0; column < columns; column++) {
      values[target + column] =
        (values[target + column] ?? 0) + factor * (down.values[source + column] ?? 0);
    }
  });
}

function scaleColumns({ values }: FloatTensor, { values: scales }: FloatTensor): void {
  for (let at = 0; at < values.length; at++) {
    values[at] = (values[at] ?? 0) * (scales[at % scales.length] ?? 1);
  }
}
