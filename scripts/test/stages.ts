import { genus, node, run, tsx, type RunOptions } from '../support/programs';
import { runPythonTool } from './python';
import { requireSystemPackage } from './system-packages';

/** Sets up what it needs, so that it can run alone, and throws if it fails. */
type Stage = (options: RunOptions) => Promise<void>;

let built: Promise<void> | undefined;
let installed: Promise<void> | undefined;

const build = () => (built ??= run(tsx('scripts/build.ts')));
const installModels = () =>
  (installed ??= build().then(() => run(genus('models', 'install', 't5-small', 'classifier'))));

function mocha(folder: string, options: RunOptions): Promise<void> {
  const files = `test/${folder}/**/*.test.ts`;
  return run(
    node('node_modules/mocha/bin/mocha.js', '--fail-zero', '--forbid-only', files),
    options,
  );
}

export const STAGES: Record<string, Stage> = {
  eslint: () => run(node('node_modules/eslint/bin/eslint.js', '--max-warnings', '0', '.')),
  prettier: () => run(node('node_modules/prettier/bin/prettier.cjs', '--check', '.')),
  async ruff() {
    await runPythonTool('ruff', 'check', 'training');
    await runPythonTool('ruff', 'format', '--check', 'training');
  },
  tsc: () => run(node('node_modules/typescript/bin/tsc')),
  mypy: () => runPythonTool('mypy'),
  build,
  async unit(options) {
    await requireSystemPackage('hunspell');
    await requireSystemPackage('gettext');
    await mocha('unit', options);
  },
  async server(options) {
    await installModels();
    await mocha('server', options);
  },
  async models(options) {
    await requireSystemPackage('hunspell');
    await requireSystemPackage('libvulkan1');
    await installModels();
    await mocha('models', options);
  },
  async cli(options) {
    await installModels();
    await mocha('cli', options);
  },
  async editor(options) {
    await requireSystemPackage('chromium');
    await installModels();
    await run(tsx('test/editor/run.ts'), options);
  },
};
