import { spawnSync } from 'node:child_process';
import { Turns } from '../../src/core/turns';
import { findOnPath, run } from '../support/programs';

/** Whether each Debian package's contents are present, however they were installed. */
const PRESENT = {
  hunspell: () => findOnPath('hunspell') !== undefined,
  gettext: () => findOnPath('msgfmt') !== undefined,
  chromium: () => findOnPath('chromium', 'chromium-browser', 'google-chrome') !== undefined,
  libvulkan1: () =>
    spawnSync('/sbin/ldconfig', ['-p'], { encoding: 'utf8' }).stdout?.includes('libvulkan.so.1'),
};

export type SystemPackage = keyof typeof PRESENT;

const APT = { env: { DEBIAN_FRONTEND: 'noninteractive' } };
let listsUpdated: Promise<void> | undefined;
/** Stages run side by side, and apt refuses a second caller. */
const turns = new Turns();

/** Installs it where that needs no password, and otherwise says what to install. */
export function requireSystemPackage(name: SystemPackage): Promise<void> {
  return turns.take(() => install(name));
}

async function install(name: SystemPackage): Promise<void> {
  // Elsewhere the GPU tests need no Vulkan loader, and the editor tests run in desktop VS Code.
  if (process.platform !== 'linux' && name !== 'hunspell' && name !== 'gettext') return;
  if (PRESENT[name]()) return;
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) {
    throw new Error(
      `These tests need ${name}. Install it with your system's package manager; ` +
        `on Debian: sudo apt-get install ${name}`,
    );
  }
  // One unreachable source fails the update although the lists that matter arrived.
  await (listsUpdated ??= run(['apt-get', 'update', '-qq'], APT).catch(console.warn));
  await run(['apt-get', 'install', '-qq', '--no-install-recommends', name], APT);
}
