import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { node, type Command } from '../../scripts/support/programs';
import { packageRoot } from '../../src/host/resources';
import { startMockHub, type MockHub } from '../support/mock-hub';

const CLI = join(packageRoot, 'dist', 'cli.js');

type User = { uid?: number; gid?: number };

export interface Result {
  status: number | null;
  bytes: Buffer;
  stdout: string;
  stderr: string;
}

export async function resultOf(child: ChildProcessWithoutNullStreams): Promise<Result> {
  const [bytes, stderr, status] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    new Promise<number | null>((resolve) => child.on('close', resolve)),
  ]);
  return { status, bytes, stdout: bytes.toString(), stderr };
}

/** Gives each test of the suite a folder to run in, an empty model store, and a mock hub. */
export function useWorkspace() {
  const launch = ([program, ...args]: Command, input: string | Buffer = '', user: User = {}) => {
    const env = {
      ...process.env,
      ...{ TERM: 'xterm', no_proxy: '127.0.0.1', HF_HUB_OFFLINE: '0' },
      ...{ GENUS_HOME: at.path('.store'), HF_ENDPOINT: at.hub.url },
      ...{ TEST_NODE: process.execPath, TEST_CLI: at.cli },
      ...at.env,
    };
    const child = spawn(program, args, { cwd: at.folder, env, ...user });
    // The command may rightly stop before it has read everything.
    child.stdin.on('error', () => undefined).end(input);
    return child;
  };
  const inShell = (line: string): string => line.replace('genus', '"$TEST_NODE" "$TEST_CLI"');
  const at = {
    folder: '',
    cli: CLI,
    launch,
    hub: {} as MockHub,
    env: {} as NodeJS.ProcessEnv,
    path: (name: string): string => join(at.folder, name),
    write: (name: string, content: string | Buffer) => writeFileSync(at.path(name), content),
    read: (name: string): Buffer => readFileSync(at.path(name)),
    files: (): string[] => readdirSync(at.folder).filter((name) => name !== '.store'),
    /** A string is split at spaces. */
    start: (words: string | string[], input?: string | Buffer) =>
      launch(
        node(at.cli, ...(Array.isArray(words) ? words : words.split(' ').filter(Boolean))),
        input,
      ),
    genus: (words: string | string[], input?: string | Buffer) => resultOf(at.start(words, input)),
    bash: (line: string) => resultOf(launch(['bash', '-o', 'pipefail', '-c', inShell(line)])),
    /** Both streams of a terminal arrive as stdout. */
    onTerminal: (line: string, typed = '') =>
      resultOf(launch(['script', '-qec', inShell(line), at.path('.terminal')], typed)),
  };
  beforeEach(async () => {
    at.folder = mkdtempSync(join(tmpdir(), 'genus cli ș '));
    at.hub = await startMockHub();
    at.env = {};
  });
  afterEach(async () => {
    await at.hub.close();
    rmSync(at.folder, { recursive: true });
  });
  return at;
}

/** For tests that need bash and util-linux's `script`. */
export const itOnLinux = process.platform === 'linux' ? it : it.skip;
