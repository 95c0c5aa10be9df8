import { join } from 'node:path';
import { findOnPath } from '../../../scripts/support/programs';
import { condaPackage } from '../../support/conda';

const VERSION = '4.114.0';
const CODE_SERVER = condaPackage(`code-server-${VERSION}`, `code-server=${VERSION}`);

export interface BrowserHost {
  /** Its own Node and its entry script; the wrapper in `bin` would take the Node on PATH. */
  codeServer: [node: string, entry: string];
  chromium: string;
}

/** Throws an error that says how to get it. */
export function findChromium(): string {
  const chromium =
    process.env.GENUS_TEST_BROWSER ?? findOnPath('chromium', 'chromium-browser', 'google-chrome');
  if (!chromium) {
    throw new Error(
      'Install Chromium (on Debian: sudo apt-get install chromium), or name it in GENUS_TEST_BROWSER.',
    );
  }
  return chromium;
}

/** Installs code-server on first use. Throws an error that says what is missing. */
export async function browserHost(): Promise<BrowserHost> {
  const chromium = findChromium();
  const folder = await CODE_SERVER.install();
  return {
    codeServer: [join(folder, 'bin/node'), join(folder, 'share/code-server/out/node/entry.js')],
    chromium,
  };
}
