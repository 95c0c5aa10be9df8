import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { DIST, ROOT } from '../support/paths';

const SOURCE = join(ROOT, 'node_modules');
const TARGET = join(DIST, 'node_modules');
const BINARIES = `onnxruntime-node/bin/napi-v6/${process.platform}/${process.arch}`;
const MANIFEST = 'onnxruntime-node/package.json';
// The manifest goes last, so that an interrupted copy never looks current.
const PARTS = [
  BINARIES,
  'onnxruntime-node/dist',
  'onnxruntime-common/dist',
  'onnxruntime-common/package.json',
  MANIFEST,
];

/** Puts this platform's ONNX Runtime beside the bundles, which cannot hold native code. */
export async function copyRuntime(): Promise<void> {
  if (!existsSync(join(SOURCE, BINARIES))) {
    console.warn(
      `ONNX Runtime has no build for ${process.platform}-${process.arch}: ` +
        'this build can mark people but cannot translate.',
    );
    return;
  }
  if (isCurrent()) return;
  await mkdir(DIST, { recursive: true });
  const release = await lock(DIST, {
    lockfilePath: `${TARGET}.lock`,
    retries: { retries: 120, maxTimeout: 1000 },
  });
  try {
    if (isCurrent()) return;
    await rm(TARGET, { recursive: true, force: true });
    for (const part of PARTS) {
      await cp(join(SOURCE, part), join(TARGET, part), { recursive: true, filter: isNeededToRun });
    }
  } finally {
    await release();
  }
}

function isCurrent(): boolean {
  return (
    PARTS.every((part) => existsSync(join(TARGET, part))) &&
    readFileSync(join(SOURCE, MANIFEST)).equals(readFileSync(join(TARGET, MANIFEST)))
  );
}

function isNeededToRun(path: string): boolean {
  return !path.endsWith('.map') && !path.endsWith('.d.ts');
}
