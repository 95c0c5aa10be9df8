import { openSync, readSync } from 'node:fs';
import { EngineError } from '../../core/errors';
import type { LayoutEntry } from '../weights/layout';

const TABLE = 'roberta.embeddings.word_embeddings.weight';

/**
 * Makes a function that reads the tokens' rows from the weight file, one after the other. In the
 * graph the table would stay in memory, and it is larger than all the other weights together.
 */
export function openEmbeddings(path: string, layout: readonly LayoutEntry[]) {
  const { offset, shape: [, width] = [] } = layout.find(({ tensor }) => tensor === TABLE) ?? {};
  if (offset === undefined || width === undefined) {
    throw new EngineError("The classifier's weight layout has no embeddings. Reinstall Genus.");
  }
  const rowBytes = width * Float32Array.BYTES_PER_ELEMENT;
  const file = openSync(path, 'r');
  return (tokens: readonly number[]): Float32Array => {
    const rows = new Float32Array(tokens.length * width);
    tokens.forEach((token, at) => {
      if (readSync(file, rows, at * rowBytes, rowBytes, offset + token * rowBytes) < rowBytes) {
        throw new EngineError(`${path} is cut short. Install the classifier again.`);
      }
    });
    return rows;
  };
}
