import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { EngineError } from '../../core/errors';
import type { InstalledModel } from '../model';
import { explainDiskError } from '../store/disk';
import { withLock } from '../store/lock';
import { isIntact, writeCheckedFile } from './checked-file';
import { ENCODINGS } from './encodings';
import type { LayoutEntry } from './layout';
import { readStacked, type TensorSource } from './tensor';

/** The name by which every graph refers to its weights. */
export const WEIGHT_FILE = 'weights.bin';

/** The folder for one kind of a model's weights, such as `int8`. */
export function weightsHome(model: InstalledModel, kind: string): string {
  return join(model.derivedFolder, model.delta ? `${kind}-trained` : kind);
}

/**
 * Makes sure that the layout's weight file is there and undamaged, and returns its folder.
 * `home` belongs to this one kind of weights: older versions in it are removed.
 */
export async function ensureWeights(
  home: string,
  layout: readonly LayoutEntry[],
  source: TensorSource,
): Promise<string> {
  const recipe = JSON.stringify([layout, source.identity]);
  const folder = join(home, createHash('sha256').update(recipe).digest('hex').slice(0, 16));
  const path = join(folder, WEIGHT_FILE);
  try {
    if (await isIntact(path)) return folder;
    await mkdir(home, { recursive: true });
    await withLock(home, {}, async () => {
      if (await isIntact(path)) return;
      await empty(home);
      await mkdir(folder, { recursive: true });
      await writeCheckedFile(path, encodeAll(layout, source));
    });
    return folder;
  } catch (error) {
    throw explainDiskError(error, home);
  }
}

/** Frees the disk of weights that turned out to be of no use. */
export async function discardWeights(home: string): Promise<void> {
  if (existsSync(home)) await withLock(home, {}, () => empty(home)).catch(() => undefined);
}

/** Windows refuses to remove a file that another window still uses; it goes the next time. */
async function empty(home: string): Promise<void> {
  const names = await readdir(home);
  await Promise.allSettled(names.map((name) => rm(join(home, name), { recursive: true })));
}

async function* encodeAll(layout: readonly LayoutEntry[], source: TensorSource) {
  let written = 0;
  for (const { tensor: name, shape, encoding, offset } of layout) {
    const tensor = await readStacked(source, name);
    const [found, expected] = [tensor.shape.join('x'), shape.join('x')];
    if (found !== expected) {
      throw new EngineError(`The model's tensor ${name} is ${found}, but should be ${expected}.`);
    }
    yield new Uint8Array(offset - written);
    written = offset;
    for (const part of ENCODINGS[encoding](tensor)) {
      yield new Uint8Array(part.buffer, part.byteOffset, part.byteLength);
      written += part.byteLength;
    }
  }
}
