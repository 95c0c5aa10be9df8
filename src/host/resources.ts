import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ReadResource } from '../core/resources';

/** The folder that holds `models/` and `dist/`: the checkout, the npm package or the extension. */
export const packageRoot = findPackageRoot(__dirname);

export function resourcePath(path: string): string {
  return join(packageRoot, 'models', path);
}

export const readResource: ReadResource = (path) => readFileSync(resourcePath(path), 'utf8');

function findPackageRoot(folder: string): string {
  if (existsSync(join(folder, 'models', 'lexicons'))) return folder;
  const parent = dirname(folder);
  if (parent === folder) throw new Error('The models folder of Genus is missing. Reinstall Genus.');
  return findPackageRoot(parent);
}
