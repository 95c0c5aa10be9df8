import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../../scripts/support/paths';
import { findOnPath, run } from '../../scripts/support/programs';

const findConda = () => findOnPath('micromamba', 'mamba', 'conda');

/** A package of conda-forge, kept in a folder of `.cache`. */
export function condaPackage(name: string, specification: string) {
  const folder = join(ROOT, '.cache', name);
  // Written last, so that an interrupted installation is repeated.
  const complete = join(folder, '.complete');
  return {
    /** Why this machine cannot have it, if it cannot. */
    obstacle(): string | undefined {
      if (process.platform !== 'linux' || process.arch !== 'x64') return 'it needs Linux on x64';
      if (!existsSync(complete) && !findConda()) return 'micromamba is not installed';
      return undefined;
    },
    /** Installs it on first use, and gives its folder. */
    async install(): Promise<string> {
      if (existsSync(complete)) return folder;
      const conda = findConda();
      if (!conda) throw new Error(`Install micromamba, with which ${name} comes from conda-forge.`);
      await rm(folder, { recursive: true, force: true });
      const from = ['--override-channels', '--channel', 'conda-forge', specification];
      await run([conda, 'create', '-y', '-q', '-p', folder, ...from]);
      await writeFile(complete, '');
      return folder;
    },
  };
}
