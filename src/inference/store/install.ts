import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { InstalledModel } from '../model';
import { matches, sizeOf } from './checksum';
import { requireSpace } from './disk';
import { totalBytes, type ModelFile } from './manifest';
import { requireTranslator } from './model-folder';
import type { HubModel } from './names';
import { removeReceipt, writeReceipt } from './receipt';
import type { Source } from './source';

export interface InstallProgress {
  /** `waiting`: another process or window is installing the same model. */
  phase: 'waiting' | 'fetching';
  doneBytes: number;
  /** 0 while it is unknown. */
  totalBytes: number;
}

/** Fetches the files that are missing or damaged. The caller holds the model's lock. */
export async function installFiles(
  model: HubModel,
  { folder, derivedFolder }: InstalledModel,
  source: Source,
  { signal, onProgress }: { signal: AbortSignal; onProgress?(progress: InstallProgress): void },
): Promise<void> {
  const release = model.entry ?? (await source.describe());
  await mkdir(folder, { recursive: true });
  await removeReceipt(folder);
  const partOf = (file: ModelFile): string => join(folder, `${file.name}.part`);

  const wanted: ModelFile[] = [];
  let resumable = 0;
  for (const file of release.files) {
    if (await matches(join(folder, file.name), file, signal)) continue;
    await rm(join(folder, file.name), { force: true });
    wanted.push(file);
    resumable += (await sizeOf(partOf(file))) ?? 0;
  }
  // Weights that were derived from other files must not outlive them.
  if (wanted.length > 0) await rm(derivedFolder, { recursive: true, force: true });
  await requireSpace(folder, totalBytes(wanted) - resumable);

  const total = totalBytes(release.files);
  let finished = total - totalBytes(wanted);
  const report = (bytes: number): void =>
    onProgress?.({
      phase: 'fetching',
      doneBytes: Math.min(finished + bytes, total),
      totalBytes: total,
    });
  report(0);
  for (const file of wanted) {
    await mkdir(dirname(partOf(file)), { recursive: true });
    await source.fetch(file, release.revision, partOf(file), report);
    if (!model.entry && file.name === 'config.json') {
      await requireTranslator(
        partOf(file),
        model.name,
        release.files.map(({ name }) => name),
      );
    }
    await rename(partOf(file), join(folder, file.name));
    finished += file.bytes;
    report(0);
  }
  await mkdir(derivedFolder, { recursive: true });
  await writeReceipt(folder, release);
}
