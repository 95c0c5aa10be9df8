import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths';

/** A system and a processor, named as Node and the marketplace both name them: `win32-x64`. */
export type Platform = string;

export const THIS_PLATFORM: Platform = `${process.platform}-${process.arch}`;

const BINARIES = 'onnxruntime-node/bin/napi-v6';

/** The folder of a platform's ONNX Runtime binaries, under `node_modules`. */
export function binariesOf(platform: Platform): string {
  return `${BINARIES}/${platform.replace('-', '/')}`;
}

/** Those that ONNX Runtime has binaries for. */
export function runtimePlatforms(): Platform[] {
  const list = (folder = '') => readdirSync(join(ROOT, 'node_modules', BINARIES, folder));
  return list().flatMap((system) => list(system).map((processor) => `${system}-${processor}`));
}
