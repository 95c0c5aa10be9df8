import { join } from 'node:path';
import { ROOT } from '../support/paths';
import { run } from '../support/programs';
import { ensureVenv } from '../support/venv';

const REQUIREMENTS = join(ROOT, 'training', 'requirements.txt');

let python: Promise<string> | undefined;

/** Runs Ruff or mypy, at the version that the training code pins. */
export async function runPythonTool(tool: 'ruff' | 'mypy', ...args: string[]): Promise<void> {
  python ??= ensureVenv('venv', REQUIREMENTS, async (pip) => {
    // mypy only reads the libraries' types, so their gigabytes of dependencies are left out.
    await pip('--no-deps', '--no-compile', '--requirement', REQUIREMENTS);
    await pip('--no-warn-conflicts', '--constraint', REQUIREMENTS, 'mypy', 'ruff');
  });
  await run([await python, '-m', tool, ...args]);
}
