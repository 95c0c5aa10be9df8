import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { unzipSync } from 'fflate';
import manifest from '../../package.json';
import { copyRuntime } from '../build/runtime';
import { DIST, ROOT } from '../support/paths';
import { THIS_PLATFORM, type Platform } from '../support/platforms';
import { listingOf } from './listing';
import { faultsOf } from './verify';

const SHIPPED = ['LICENSE', 'dist', 'docs', 'examples', 'media', 'models'];
const LEFT_OUT = ['.vscodeignore', 'dist/cli.js', 'media/*.svg'];
/** What only the checkout and the npm package need. */
const NPM_FIELDS = ['allowScripts', 'bin', 'devDependencies', 'files', 'scripts'];

/** Packs the built extension into a folder, verifies the .vsix and returns its path. */
export async function packageExtension(folder = ROOT, platform = THIS_PLATFORM): Promise<string> {
  const packagePath = join(folder, `${manifest.name}-${platform}-${manifest.version}.vsix`);
  // A copy, since vsce would read the `files` that are meant for npm and drop node_modules.
  const stage = await mkdtemp(join(tmpdir(), 'genus-package-'));
  try {
    await stageExtension(stage, platform);
    await createVSIX({
      cwd: stage,
      packagePath,
      target: platform,
      dependencies: false,
      allowMissingRepository: true,
    });
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
  const faults = faultsOf(unzipSync(await readFile(packagePath)), platform);
  if (faults.length === 0) return packagePath;
  await rm(packagePath);
  throw new Error(`The package for ${platform} was not kept:\n${faults.join('\n')}`);
}

async function stageExtension(stage: string, platform: Platform): Promise<void> {
  const filter = (path: string) => path !== join(DIST, 'node_modules');
  for (const path of SHIPPED) {
    await cp(join(ROOT, path), join(stage, path), { recursive: true, filter });
  }
  await copyRuntime(platform, join(stage, 'dist', 'node_modules'));
  const fields = Object.entries(manifest).filter(([name]) => !NPM_FIELDS.includes(name));
  await writeFile(join(stage, 'package.json'), JSON.stringify(Object.fromEntries(fields), null, 2));
  const readme = await readFile(join(ROOT, 'README.md'), 'utf8');
  await writeFile(join(stage, 'README.md'), listingOf(readme, 'repository' in manifest));
  await writeFile(join(stage, '.vscodeignore'), LEFT_OUT.join('\n'));
}
