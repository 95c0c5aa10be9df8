import { buildSync } from 'esbuild';

/** A worker runs from a bundle, so that the source can be mended while it runs. */
export function bundleWorker(entry: string, outfile: string): void {
  // The other build of jsonc-parser cannot be bundled.
  const mainFields = ['module', 'main'];
  buildSync({ entryPoints: [entry], outfile, bundle: true, platform: 'node', mainFields });
}
