import type { Plugin } from 'esbuild';

const NAMESPACE = 'import-once';

/**
 * esbuild copies all of a CommonJS module's exports for each file that imports it, and the editor's
 * libraries have hundreds. Through one module that re-exports them, they are copied once.
 */
export const importOnce: Plugin = {
  name: NAMESPACE,
  setup(build) {
    const filter = /^vscode(?:-languageclient\/node|-languageserver-protocol)?$/;
    build.onResolve({ filter, namespace: 'file' }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: NAMESPACE } : undefined,
    );
    build.onLoad({ filter, namespace: NAMESPACE }, ({ path }) => ({
      contents: `export * from '${path}';`,
      resolveDir: build.initialOptions.absWorkingDir,
    }));
  },
};
