import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { EngineError } from '../../core/errors';
import type { LayoutEntry } from './layout';
import { WEIGHT_FILE } from './weight-file';

/** Gives the tokens' rows, one after the other. */
export type Embed = (tokens: readonly number[]) => Float32Array;

const openFiles = new FinalizationRegistry<number>(closeSync);

/** Reads rows from the weight file as they are needed. In a graph, all would stay in memory. */
export function openEmbeddings(
  weightFolder: string,
  layout: readonly LayoutEntry[],
  table: string,
): Embed {
  const { offset, shape: [, width] = [] } =
    layout.find(({ tensor, encoding }) => tensor === table && encoding === 'float32') ?? {};
  if (offset === undefined || width === undefined) {
    throw new EngineError(`A weight layout lacks ${table}. Reinstall Genus.`);
  }
  const rowBytes = width * Float32Array.BYTES_PER_ELEMENT;
  const path = join(weightFolder, WEIGHT_FILE);
  const file = openSync(path, 'r');
  const embed: Embed = (tokens) => {
    const rows = new Float32Array(tokens.length * width);
    tokens.forEach((token, at) => {
      if (readSync(file, rows, at * rowBytes, rowBytes, offset + token * rowBytes) < rowBytes) {
        throw new EngineError(`${path} is cut short. Try again, and Genus will write it anew.`);
      }
    });
    return rows;
  };
  openFiles.register(embed, file);
  return embed;
}
