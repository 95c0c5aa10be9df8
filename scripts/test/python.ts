import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/paths';
import { findOnPath, run, type Command } from '../support/programs';

const VENV = join(ROOT, '.cache', 'venv');
const PYTHON = join(VENV, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
const REQUIREMENTS = join(ROOT, 'training', 'requirements.txt');
const INSTALLED = join(VENV, 'requirements.txt');

let ready: Promise<void> | undefined;

/** Runs Ruff or mypy, at the version that the training code pins. */
export async function runPythonTool(tool: 'ruff' | 'mypy', ...args: string[]): Promise<void> {
  await (ready ??= setUp());
  await run([PYTHON, '-m', tool, ...args]);
}

async function setUp(): Promise<void> {
  const requirements = readFileSync(REQUIREMENTS, 'utf8');
  const isThere = existsSync(PYTHON) && existsSync(INSTALLED);
  if (isThere && readFileSync(INSTALLED, 'utf8') === requirements) return;
  const python = findOnPath('python3', 'python');
  if (!python) throw new Error('Checking training/ needs Python 3.11 or newer, with venv.');
  await run([python, '-m', 'venv', '--clear', VENV]);
  const pip: Command = [PYTHON, '-m', 'pip', '--disable-pip-version-check', '--quiet', 'install'];
  // mypy only reads the libraries' types, so their gigabytes of dependencies are left out.
  await run([...pip, '--no-deps', '--no-compile', '--requirement', REQUIREMENTS]);
  await run([...pip, '--no-warn-conflicts', '--constraint', REQUIREMENTS, 'mypy', 'ruff']);
  writeFileSync(INSTALLED, requirements);
}
