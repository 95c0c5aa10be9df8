import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../src/host/text-file';
import { unlessRefused, type Target } from './target';

/** Larger files cost more time than they find. */
const MOST_BYTES = 16_000;

/** A target's sample files, from those of the folders that exist. */
export function readSamples({ samples, isBinary }: Target, folders: readonly string[]): string[] {
  return folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .sort()
        .map((name) => join(folder, name)),
    )
    .filter((path) => samples?.test(path) && statSync(path).size <= MOST_BYTES)
    .map((path) => readFileSync(path))
    .flatMap((bytes) =>
      isBinary ? bytes.toString('latin1') : (unlessRefused(() => decodeText(bytes).content) ?? []),
    );
}
