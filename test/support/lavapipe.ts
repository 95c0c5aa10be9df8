import { join } from 'node:path';
import { condaPackage } from './conda';

// Debian's own lavapipe is too old for ONNX Runtime's WebGPU.
const VERSION = '26.2.3';
const LAVAPIPE = condaPackage(`lavapipe-${VERSION}`, `mesa-lavapipe=${VERSION}`);

/** Why this machine cannot have the software Vulkan driver, if it cannot. */
export function whyNoLavapipe(): string | undefined {
  return LAVAPIPE.obstacle();
}

/** Installs the driver on first use, and returns the value for `VK_ICD_FILENAMES`. */
export async function lavapipeDriver(): Promise<string> {
  return join(await LAVAPIPE.install(), 'share/vulkan/icd.d/lvp_icd.x86_64.json');
}
