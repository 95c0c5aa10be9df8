import { createReadStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../core/errors';
import { matches, sha256Of, sizeOf } from './checksum';
import type { ModelFile } from './manifest';
import { locateModelFiles } from './model-folder';
import type { HubModel } from './names';
import { writePart } from './part-file';
import type { Source } from './source';

/** Copies, so that the model outlives the memory stick or the cache that it came from. */
export async function openFolderSource(
  given: string,
  model: HubModel,
  signal: AbortSignal,
): Promise<Source> {
  const { folder, files } = await locateModelFiles(given, model);
  const describeFile = async (name: string): Promise<ModelFile> => ({
    name,
    bytes: (await sizeOf(join(folder, name))) ?? 0,
    checksum: await sha256Of(join(folder, name), signal),
  });
  return {
    describe: async () => ({
      revision: model.revision,
      files: await Promise.all(files.map(describeFile)),
    }),
    async fetch(file, revision, path, onBytes) {
      const original = join(folder, file.name);
      if ((await sizeOf(original)) === file.bytes) {
        const chunks = createReadStream(original, { signal, highWaterMark: 1 << 20 });
        await writePart(path, 0, chunks, onBytes);
        if (await matches(path, file, signal)) return;
        await rm(path);
      }
      throw new InputError(
        `${original} is not the file of ${model.name}: its checksum differs. ` +
          `Copy it afresh from ${model.repository}, revision ${revision}.`,
      );
    },
    close: () => Promise.resolve(),
  };
}
