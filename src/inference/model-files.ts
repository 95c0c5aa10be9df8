import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { EngineError, messageOf } from '../core/errors';
import type { InstalledModel } from './model';

export type JsonObject = Record<string, unknown>;

export async function readModelFile<T>(
  { folder }: Pick<InstalledModel, 'folder'>,
  file: string,
  parse: (bytes: Uint8Array) => T,
): Promise<T> {
  const path = join(folder, file);
  try {
    return parse(await readFile(path));
  } catch (error) {
    throw new EngineError(`Cannot read ${path}: ${messageOf(error)}. Install the model again.`);
  }
}

export function readModelJson(
  model: Pick<InstalledModel, 'folder'>,
  file: string,
): Promise<JsonObject> {
  return readModelFile(model, file, (bytes) => {
    const parsed: unknown = JSON.parse(new TextDecoder().decode(bytes));
    if (typeof parsed !== 'object' || !parsed) throw new Error('it holds no JSON object');
    return parsed as JsonObject;
  });
}
