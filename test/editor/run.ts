// Usage: tsx test/editor/run.ts [suite|browser], after `npm run build`.
// GENUS_TEST_HOST=desktop or code-server chooses the editor; otherwise the first that works.
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/support/paths';
import { node, run } from '../../scripts/support/programs';
import { messageOf } from '../../src/core/errors';
import { browserHost } from './host/install';
import { createProfile } from './host/profile';
import { SUITE_HOSTS, type SuiteHost } from './host/suite-hosts';
import { PATIENCE_MS } from './until';

const BUILT_SUITE = join(ROOT, '.cache', 'editor-suite');

async function findHost(): Promise<SuiteHost> {
  const chosen = process.env.GENUS_TEST_HOST;
  const problems: string[] = [];
  for (const name of chosen ? [chosen] : Object.keys(SUITE_HOSTS)) {
    const prepare = SUITE_HOSTS[name];
    if (!prepare) throw new Error('GENUS_TEST_HOST must be desktop or code-server.');
    try {
      const host = await prepare();
      console.log(`Editor suite on ${name}`);
      return host;
    } catch (error) {
      problems.push(`  ${name}: ${messageOf(error)}`);
    }
  }
  throw new Error(['No editor can run the tests. Mend one of these:', ...problems].join('\n'));
}

/** The tests that use the extension API, the same in every editor. */
async function runSuite(): Promise<void> {
  const host = await findHost();
  await rm(BUILT_SUITE, { recursive: true, force: true });
  await build({
    entryPoints: [join(__dirname, 'suite/index.ts'), join(__dirname, 'suite/*.test.ts')],
    outdir: BUILT_SUITE,
    bundle: true,
    platform: 'node',
    packages: 'external',
  });
  const profile = await createProfile();
  await host(join(BUILT_SUITE, 'index.js'), profile).catch(fail);
  await profile.remove();
  console.log(await readFile(join(BUILT_SUITE, 'report.txt'), 'utf8'));
}

/** The tests that click and type in the installed package. */
async function runBrowserTests(): Promise<void> {
  try {
    await browserHost();
  } catch (error) {
    // Elsewhere code-server may not exist at all, and the suite has run on the desktop.
    if (process.platform === 'linux' || process.env.GENUS_TEST_HOST === 'code-server') throw error;
    console.warn(`The browser tests were NOT run. ${messageOf(error)}`);
    return;
  }
  const limit = ['--timeout', String(3 * PATIENCE_MS), '--slow', String(PATIENCE_MS)];
  await run(node('node_modules/mocha/bin/mocha.js', ...limit, 'test/editor/browser/*.test.ts'));
}

async function main(only?: string): Promise<void> {
  const parts = Object.entries({ suite: runSuite, browser: runBrowserTests });
  const chosen = parts.filter(([name]) => !only || name === only);
  if (chosen.length === 0) throw new Error('Name no part, or one of: suite, browser.');
  for (const [, part] of chosen) await part().catch(fail);
}

function fail(error: unknown): void {
  console.error(messageOf(error));
  process.exitCode = 1;
}

// Exiting in order stops the editor, which runs in a process group of its own.
process.on('SIGINT', () => process.exit(130));
main(process.argv[2]).catch(fail);
