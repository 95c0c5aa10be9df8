import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { ROOT } from '../../../scripts/support/paths';
import { startCodeServer } from './code-server';
import { browserHost } from './install';
import type { Profile } from './profile';

const SUITE_LIMIT_MS = 15 * 60_000;

/** Runs the `run()` of a module inside an editor, and throws if that fails. */
export type SuiteHost = (suite: string, profile: Profile) => Promise<void>;

/** Each makes its editor ready, or throws an error that says what it lacks. */
export const SUITE_HOSTS: Record<string, () => Promise<SuiteHost>> = {
  async desktop() {
    if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
      throw new Error('There is no display. Install xvfb and run the tests under xvfb-run.');
    }
    const cachePath = join(ROOT, '.vscode-test');
    const vscodeExecutablePath = await downloadAndUnzipVSCode({ cachePath });
    return async (suite, profile) => {
      await runTests({
        vscodeExecutablePath,
        extensionDevelopmentPath: ROOT,
        extensionTestsPath: suite,
        launchArgs: [profile.workspace, '--disable-extensions', ...profile.flags()],
      });
    };
  },

  async 'code-server'() {
    await browserHost();
    return runInCodeServer;
  },
};

async function runInCodeServer(suite: string, profile: Profile): Promise<void> {
  const { page, open, uriOf, stop } = await startCodeServer(profile);
  try {
    const events = new EventEmitter();
    await page.exposeFunction('codeAutomationExit', (code: number) => events.emit('exit', code));
    await page.exposeFunction('codeAutomationLog', (level: string, parts: unknown[]) => {
      if (level === 'error') console.error(...parts);
    });
    const [[code]] = await Promise.all([
      once(events, 'exit', { signal: AbortSignal.timeout(SUITE_LIMIT_MS) }),
      open({
        extensionDevelopmentPath: uriOf(ROOT),
        extensionTestsPath: uriOf(suite),
        skipWelcome: 'true',
      }),
    ]);
    if (code !== 0) throw new Error('The editor suite failed.');
  } finally {
    await stop();
  }
}
