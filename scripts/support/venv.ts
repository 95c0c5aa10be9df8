import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths';
import { findOnPath, run } from './programs';

type Pip = (...args: string[]) => Promise<void>;

/** The Python of `.cache/NAME`, which `install` fills anew whenever the requirements change. */
export async function ensureVenv(
  name: string,
  requirementsFile: string,
  install: (pip: Pip) => Promise<void>,
): Promise<string> {
  const venv = join(ROOT, '.cache', name);
  const python = join(venv, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
  const installed = join(venv, 'requirements.txt');
  const requirements = readFileSync(requirementsFile, 'utf8');
  const isThere = existsSync(python) && existsSync(installed);
  if (isThere && readFileSync(installed, 'utf8') === requirements) return python;
  const system = findOnPath('python3', 'python');
  if (!system) throw new Error('This step needs Python 3.11 or newer, with venv.');
  await run([system, '-m', 'venv', '--clear', venv]);
  await install((...args) =>
    run([python, '-m', 'pip', '--disable-pip-version-check', '--quiet', 'install', ...args]),
  );
  writeFileSync(installed, requirements);
  return python;
}
