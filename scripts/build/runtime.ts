import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { DIST, ROOT } from '../support/paths';
import { binariesOf, runtimePlatforms, THIS_PLATFORM, type Platform } from '../support/platforms';

const SOURCE = join(ROOT, 'node_modules');
const TARGET = join(DIST, 'node_modules');
const MANIFEST = 'onnxruntime-node/package.json';
/** The last is a second copy of macOS's library, under a name that nothing loads. */
const UNUSED = /\.map$|\.d\.ts$|\.\d+\.\d+\.\d+\.dylib$/;

function partsOf(platform: Platform): string[] {
  // The manifest goes last, so that an interrupted copy never looks current.
  return [
    binariesOf(platform),
    'onnxruntime-node/dist',
    'onnxruntime-common/dist',
    'onnxruntime-common/package.json',
    MANIFEST,
  ];
}

/** Copies one platform's ONNX Runtime into a `node_modules`, since a bundle cannot hold native code. */
export async function copyRuntime(platform: Platform, folder: string): Promise<void> {
  if (!runtimePlatforms().includes(platform)) {
    console.warn(
      `ONNX Runtime has no build for ${platform}: ` +
        'there Genus can mark and check, but translates only through a chat server.',
    );
    return;
  }
  for (const part of partsOf(platform)) {
    await cp(join(SOURCE, part), join(folder, part), {
      recursive: true,
      filter: (path) => !UNUSED.test(path),
    });
  }
}

/** Puts this platform's runtime in `dist`, unless it is there. Builds may run side by side. */
export async function updateRuntime(): Promise<void> {
  if (isCurrent()) return;
  await mkdir(DIST, { recursive: true });
  const release = await lock(DIST, {
    lockfilePath: `${TARGET}.lock`,
    retries: { retries: 120, maxTimeout: 1000 },
  });
  try {
    if (isCurrent()) return;
    await rm(TARGET, { recursive: true, force: true });
    await copyRuntime(THIS_PLATFORM, TARGET);
  } finally {
    await release();
  }
}

function isCurrent(): boolean {
  return (
    partsOf(THIS_PLATFORM).every((part) => existsSync(join(TARGET, part))) &&
    readFileSync(join(SOURCE, MANIFEST)).equals(readFileSync(join(TARGET, MANIFEST)))
  );
}
