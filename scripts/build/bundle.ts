import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';
import { DIST, ROOT } from '../support/paths';

// Bundled ES modules expect strict mode and `import.meta.url`; CommonJS gives neither.
const PRELUDE = `"use strict";
const importMetaUrl = require("node:url").pathToFileURL(__filename).href;`;

const NODE: BuildOptions = {
  platform: 'node',
  format: 'cjs',
  target: 'node20.19',
  external: ['vscode', 'onnxruntime-node', 'onnxruntime-common'],
  alias: {
    sharp: join(__dirname, 'no-sharp.ts'),
    // Its default build hides its imports from a bundler.
    'jsonc-parser': 'jsonc-parser/lib/esm/main.js',
  },
  define: { 'import.meta.url': 'importMetaUrl' },
  banner: { js: PRELUDE },
};

const ENTRIES: Record<string, BuildOptions> = {
  cli: {
    ...NODE,
    entryPoints: ['src/cli/main.ts'],
    banner: { js: `#!/usr/bin/env node\n${PRELUDE}` },
  },
  server: { ...NODE, entryPoints: ['src/server/main.ts'] },
  worker: { ...NODE, entryPoints: ['src/inference/worker.ts'] },
  classifier: { ...NODE, entryPoints: ['src/inference/classifier/worker.ts'] },
  extension: { ...NODE, entryPoints: ['src/extension/main.ts'] },
  webview: {
    platform: 'browser',
    format: 'iife',
    target: 'es2022',
    entryPoints: ['src/webview/main.ts'],
  },
};

export const ENTRY_NAMES = Object.keys(ENTRIES);

/** Writes `dist/NAME.js` and returns the paths of the files that went into it. */
export async function bundle(name: string): Promise<string[]> {
  const options = ENTRIES[name];
  if (!options) throw new Error(`Unknown entry "${name}". Choose from ${ENTRY_NAMES.join(', ')}.`);
  const { outputFiles, metafile } = await build({
    ...options,
    absWorkingDir: ROOT,
    outfile: join(DIST, `${name}.js`),
    bundle: true,
    metafile: true,
    write: false,
    logLevel: 'warning',
  });
  await mkdir(DIST, { recursive: true });
  // A running editor or test may be reading the old file.
  for (const { path, contents } of outputFiles) {
    await writeFileAtomic(path, Buffer.from(contents), { mode: name === 'cli' ? 0o755 : 0o644 });
  }
  return Object.keys(metafile.inputs);
}
