import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../core/errors';
import { sizeOf } from './checksum';
import { MODEL_FILES } from './manifest';

/**
 * The folder that holds a model's files: the given one, or a snapshot inside it if it belongs to
 * the Hugging Face cache.
 */
export async function locateModelFiles(
  folder: string,
  wanted?: { repository: string; revision: string },
): Promise<string> {
  const caches = [folder];
  if (wanted) caches.push(join(folder, `models--${wanted.repository.replace('/', '--')}`));
  const snapshots = await Promise.all(caches.map((each) => snapshotsIn(each, wanted?.revision)));
  for (const candidate of [folder, ...snapshots.flat()]) {
    if ((await missingFiles(candidate)).length === 0) return candidate;
  }
  const missing = await missingFiles(snapshots.flat()[0] ?? folder);
  throw new InputError(
    `${folder} is not a model folder: it lacks ${missing.join(', ')}. ` +
      `A model folder holds ${MODEL_FILES.join(', ')}.`,
  );
}

/** Refuses a model that the translator's graphs cannot run. */
export async function requireT5(configPath: string, name: string): Promise<void> {
  const text = await readFile(configPath, 'utf8');
  let type: unknown;
  try {
    type = (JSON.parse(text.trimStart()) as { model_type?: unknown }).model_type;
  } catch {
    throw new InputError(`The config.json of ${name} is not a model's configuration.`);
  }
  if (type === 't5') return;
  throw new InputError(`${name} is a model of type "${String(type)}". Genus translates with T5.`);
}

/** The wanted revision first. */
async function snapshotsIn(cache: string, revision = 'main'): Promise<string[]> {
  const commit = await readFile(join(cache, 'refs', revision), 'utf8').catch(() => revision);
  const names = await readdir(join(cache, 'snapshots')).catch(() => []);
  const rank = (name: string): number => (name === commit.trim() ? 0 : 1);
  return names.sort((a, b) => rank(a) - rank(b)).map((name) => join(cache, 'snapshots', name));
}

async function missingFiles(folder: string): Promise<string[]> {
  const sizes = await Promise.all(MODEL_FILES.map((name) => sizeOf(join(folder, name))));
  return MODEL_FILES.filter((_, index) => sizes[index] === undefined);
}
