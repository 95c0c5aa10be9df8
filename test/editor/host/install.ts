import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/support/paths';
import { findOnPath, run } from '../../../scripts/support/programs';

const VERSION = '4.114.0';
const FOLDER = join(ROOT, '.cache', `code-server-${VERSION}`);
/** Written last, so that an interrupted installation is repeated. */
const COMPLETE = join(FOLDER, '.complete');

export interface BrowserHost {
  /** Its own Node and its entry script; the wrapper in `bin` would take the Node on PATH. */
  codeServer: [node: string, entry: string];
  chromium: string;
}

/** Installs code-server on first use. Throws an error that says what is missing. */
export async function browserHost(): Promise<BrowserHost> {
  const chromium =
    process.env.GENUS_TEST_BROWSER ?? findOnPath('chromium', 'chromium-browser', 'google-chrome');
  if (!chromium) {
    throw new Error(
      'Install Chromium (on Debian: sudo apt-get install chromium), or name it in GENUS_TEST_BROWSER.',
    );
  }
  if (!existsSync(COMPLETE)) await installCodeServer();
  return {
    codeServer: [join(FOLDER, 'bin/node'), join(FOLDER, 'share/code-server/out/node/entry.js')],
    chromium,
  };
}

async function installCodeServer(): Promise<void> {
  const conda = findOnPath('micromamba', 'mamba', 'conda');
  if (!conda) throw new Error('Install micromamba, with which code-server comes from conda-forge.');
  await rm(FOLDER, { recursive: true, force: true });
  const from = ['--override-channels', '--channel', 'conda-forge'];
  await run([conda, 'create', '-y', '-q', '-p', FOLDER, ...from, `code-server=${VERSION}`]);
  await writeFile(COMPLETE, '');
}
