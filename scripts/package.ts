// Usage: npm run package
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { messageOf } from '../src/core/errors';
import { ROOT } from './support/paths';
import { run, tsx } from './support/programs';

const SHIPPED = ['LICENSE', 'README.md', 'dist', 'examples', 'media', 'models'];
const LEFT_OUT = ['.vscodeignore', 'dist/cli.js', 'media/*.svg'];
/** What only the checkout and the npm package need. */
const NPM_FIELDS = ['allowScripts', 'bin', 'devDependencies', 'files', 'scripts'];

/** Packs the built extension for this platform into a folder, and returns the path of the .vsix. */
export async function packageExtension(folder = ROOT): Promise<string> {
  const text = await readFile(join(ROOT, 'package.json'), 'utf8');
  const manifest = JSON.parse(text) as { name: string; version: string };
  const target = `${process.platform}-${process.arch}`;
  const packagePath = join(folder, `${manifest.name}-${target}-${manifest.version}.vsix`);
  // A copy, since vsce would read the `files` that are meant for npm and drop node_modules.
  const stage = await mkdtemp(join(tmpdir(), 'genus-package-'));
  try {
    for (const path of SHIPPED) await cp(join(ROOT, path), join(stage, path), { recursive: true });
    const fields = Object.entries(manifest).filter(([name]) => !NPM_FIELDS.includes(name));
    await writeFile(
      join(stage, 'package.json'),
      JSON.stringify(Object.fromEntries(fields), null, 2),
    );
    await writeFile(join(stage, '.vscodeignore'), LEFT_OUT.join('\n'));
    await createVSIX({
      cwd: stage,
      packagePath,
      target,
      dependencies: false,
      allowMissingRepository: true,
      rewriteRelativeLinks: false,
    });
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
  return packagePath;
}

if (require.main === module) {
  run(tsx('scripts/build.ts'))
    .then(() => packageExtension())
    .catch((error: unknown) => {
      console.error(messageOf(error));
      process.exitCode = 1;
    });
}
