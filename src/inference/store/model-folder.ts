import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../core/errors';
import { sizeOf } from './checksum';
import { describeLayout, marianLayouts, SAFETENSORS_FILES } from './layouts';
import type { HubModel } from './names';

/**
 * The folder that holds a model's files: the given one, or a snapshot inside it if it belongs to
 * the Hugging Face cache.
 */
export async function locateModelFiles(
  folder: string,
  wanted?: HubModel,
): Promise<{ folder: string; files: string[] }> {
  const caches = [folder];
  if (wanted) caches.push(join(folder, `models--${wanted.repository.replace('/', '--')}`));
  const snapshots = await Promise.all(caches.map((each) => snapshotsIn(each, wanted?.revision)));
  for (const candidate of [folder, ...snapshots.flat()]) {
    const { files, missing } = await nearestLayout(candidate, wanted);
    if (missing.length === 0) return { folder: candidate, files };
  }
  const { files, missing } = await nearestLayout(snapshots.flat()[0] ?? folder, wanted);
  throw new InputError(
    `${folder} is not a model folder: it lacks ${missing.join(', ')}. ` +
      `A model folder holds ${describeLayout(files)}.`,
  );
}

/** Refuses a model that the translator's graphs cannot run. */
export async function requireTranslator(
  configPath: string,
  name: string,
  files: readonly string[],
): Promise<void> {
  const text = await readFile(configPath, 'utf8');
  let type: unknown;
  try {
    type = (JSON.parse(text.trimStart()) as { model_type?: unknown }).model_type;
  } catch {
    throw new InputError(`The config.json of ${name} is not a model's configuration.`);
  }
  if (type === (files.includes('source.spm') ? 'marian' : 't5')) return;
  throw new InputError(
    `${name} is a model of type "${String(type)}". ` +
      'Genus translates with T5 in safetensors, or with Marian in ONNX.',
  );
}

/** The wanted revision first. */
async function snapshotsIn(cache: string, revision = 'main'): Promise<string[]> {
  const commit = await readFile(join(cache, 'refs', revision), 'utf8').catch(() => revision);
  const names = await readdir(join(cache, 'snapshots')).catch(() => []);
  const rank = (name: string): number => (name === commit.trim() ? 0 : 1);
  return names.sort((a, b) => rank(a) - rank(b)).map((name) => join(cache, 'snapshots', name));
}

async function nearestLayout(folder: string, wanted?: HubModel) {
  const config = await readFile(join(folder, 'config.json'), 'utf8').catch(() => '');
  const isMarian = !wanted?.entry && /"model_type"\s*:\s*"marian"/.test(config);
  const layouts = await Promise.all(
    (isMarian ? marianLayouts(wanted?.full) : [SAFETENSORS_FILES]).map(async (files) => {
      const sizes = await Promise.all(files.map((name) => sizeOf(join(folder, name))));
      return { files, missing: files.filter((_, index) => sizes[index] === undefined) };
    }),
  );
  return layouts.reduce((best, each) => (each.missing.length < best.missing.length ? each : best));
}
