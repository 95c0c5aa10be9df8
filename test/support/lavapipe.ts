import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../../scripts/support/paths';
import { findOnPath, run } from '../../scripts/support/programs';

// Debian's own lavapipe is too old for ONNX Runtime's WebGPU.
const VERSION = '26.2.3';
const FOLDER = join(ROOT, '.cache', `lavapipe-${VERSION}`);
/** Written last, so that an interrupted installation is repeated. */
const COMPLETE = join(FOLDER, '.complete');

/** Why this machine cannot have the software Vulkan driver, if it cannot. */
export function whyNoLavapipe(): string | undefined {
  if (process.platform !== 'linux' || process.arch !== 'x64') return 'it needs Linux on x64';
  if (!existsSync(COMPLETE) && !findOnPath('micromamba')) return 'micromamba is not installed';
  return undefined;
}

/** Installs the driver on first use, and returns the value for `VK_ICD_FILENAMES`. */
export async function lavapipeDriver(): Promise<string> {
  if (!existsSync(COMPLETE)) {
    await rm(FOLDER, { recursive: true, force: true });
    const from = ['--override-channels', '--channel', 'conda-forge', `mesa-lavapipe=${VERSION}`];
    await run(['micromamba', 'create', '-y', '-q', '-p', FOLDER, ...from]);
    await writeFile(COMPLETE, '');
  }
  return join(FOLDER, 'share/vulkan/icd.d/lvp_icd.x86_64.json');
}
