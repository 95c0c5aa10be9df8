import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium, type Page } from 'playwright-core';
import { PATIENCE_MS, until } from '../until';
import { browserHost } from './install';
import type { Profile } from './profile';

export interface CodeServerOptions {
  /** A package to install first. */
  vsix?: string;
  env?: NodeJS.ProcessEnv;
  deviceScaleFactor?: number;
  /** Starts in Restricted Mode, as for a folder that a client has sent. */
  untrusted?: boolean;
}

/** A running code-server and the browser page that shows it. */
export interface CodeServer {
  page: Page;
  /** How the workbench names a path of this machine. */
  uriOf(path: string): string;
  /** Loads the workbench on the profile's workspace, with these start-up arguments. */
  open(payload: Record<string, string>): Promise<void>;
  stop(): Promise<void>;
}

const LOCAL_AND_QUIET = [
  ...['--auth', 'none', '--bind-addr', '127.0.0.1:0'],
  ...['telemetry', 'update-check', 'getting-started-override', 'proxy'].map(
    (feature) => `--disable-${feature}`,
  ),
];

const extensionFolders = new Map<string, string>();

/** The windows of a run share one installation, in a folder named as a user's may be. */
async function installOnce(vsix: string, install: (folder: string) => Promise<unknown>) {
  const known = extensionFolders.get(vsix);
  if (known) return known;
  const folder = mkdtempSync(join(tmpdir(), 'genus Ștefania Țăranu '));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  await install(folder);
  extensionFolders.set(vsix, folder);
  return folder;
}

export async function startCodeServer(
  profile: Profile,
  { vsix, env: extraEnv, deviceScaleFactor, untrusted }: CodeServerOptions = {},
): Promise<CodeServer> {
  const host = await browserHost();
  const [node, entry] = host.codeServer;
  const argsFor = (extensions?: string) => [
    entry,
    ...['--config', join(profile.root, 'config.yaml')],
    ...profile.flags(extensions),
  ];
  // With the first of these, it would hand over to the editor in whose terminal the tests run.
  const env = {
    ...process.env,
    VSCODE_IPC_HOOK_CLI: undefined,
    EXTENSIONS_GALLERY: '{}',
    ...extraEnv,
  };
  const extensions =
    vsix &&
    (await installOnce(vsix, (folder) =>
      promisify(execFile)(node, [...argsFor(folder), '--install-extension', vsix], { env }),
    ));

  const trust = untrusted ? [] : ['--disable-workspace-trust'];
  const args = [...argsFor(extensions), ...LOCAL_AND_QUIET, ...trust];
  const server = spawn(node, args, { env, detached: true });
  let output = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (text) => (output += text));
  const stopServer = (): void => {
    process.off('exit', stopServer);
    if (server.pid && server.exitCode === null) process.kill(-server.pid, 'SIGKILL');
  };
  process.on('exit', stopServer);

  const address = await until(() => {
    const found = /listening on http:\/\/([\d.:]+)/.exec(output)?.[1];
    assert.ok(found, `code-server did not start:\n${output}`);
    return found;
  });
  const browser = await chromium.launch({
    executablePath: host.chromium,
    // Without a GPU, its emulation costs more than plain drawing.
    args: ['--disable-gpu', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  const page = await browser.newPage({ viewport: { width: 1400, height: 800 }, deviceScaleFactor });
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    page,
    uriOf: (path) => `vscode-remote://${address}${encodeURI(path)}`,
    async open(payload) {
      const folder = encodeURIComponent(profile.workspace);
      const pairs = encodeURIComponent(JSON.stringify(Object.entries(payload)));
      await page.goto(`http://${address}/?folder=${folder}&payload=${pairs}`);
    },
    stop: () => browser.close().finally(stopServer),
  };
}
