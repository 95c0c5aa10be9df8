import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';
import { DIST, ROOT } from '../support/paths';
import { importOnce } from './import-once';

// Bundled ES modules expect strict mode and `import.meta.url`; CommonJS gives neither.
const PRELUDE = `"use strict";
const importMetaUrl = require("node:url").pathToFileURL(__filename).href;`;

const NODE: BuildOptions = {
  platform: 'node',
  format: 'cjs',
  target: 'node20.19',
  external: ['vscode', 'onnxruntime-node', 'onnxruntime-common'],
  alias: {
    // Its default build hides its imports from a bundler.
    'jsonc-parser': 'jsonc-parser/lib/esm/main.js',
  },
  define: { 'import.meta.url': 'importMetaUrl' },
  banner: { js: PRELUDE },
  // V8 keeps the source in memory. Names stay, for stack traces, and lines short, for crash reports.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  // As plain strings, the text of `String.raw` can be escaped without changing its meaning.
  supported: { 'template-literal': false },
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
  extension: { ...NODE, entryPoints: ['src/extension/main.ts'], plugins: [importOnce] },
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
  for (const { path, text } of outputFiles) {
    await writeFileAtomic(path, asciiOnly(text), { mode: name === 'cli' ? 0o755 : 0o644 });
  }
  return Object.keys(metafile.inputs);
}

/**
 * One wide letter makes V8 store a whole script at two bytes a character. esbuild escapes those in
 * strings and names, but not in regular expressions.
 */
export function asciiOnly(script: string): string {
  return script.replace(/\\?([\u0080-\uFFFF])|\\\\/g, (match, wide?: string) =>
    wide ? `\\u${wide.charCodeAt(0).toString(16).padStart(4, '0')}` : match,
  );
}
