import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { DIST, ROOT } from './paths';

export type Command = [program: string, ...args: string[]];

export interface RunOptions {
  env?: NodeJS.ProcessEnv;
  /** Sees what the program prints, which is shown all the same. */
  onOutput?(text: string): void;
}

/** Runs a program in the checkout, and throws if it fails. */
export function run(
  [program, ...args]: Command,
  { env, onOutput }: RunOptions = {},
): Promise<void> {
  // Windows starts a batch file only through its shell, which splits words at spaces.
  const shell = /\.(cmd|bat)$/i.test(program);
  const quote = (word: string): string => (shell ? `"${word}"` : word);
  const child = spawn(quote(program), args.map(quote), {
    cwd: ROOT,
    env: { ...process.env, ORT_DISABLE_TELEMETRY: '1', ...env },
    shell,
    stdio: ['inherit', onOutput ? 'pipe' : 'inherit', 'inherit'],
  });
  child.stdout?.setEncoding('utf8').on('data', (text: string) => {
    process.stdout.write(text);
    onOutput?.(text);
  });
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => {
      if (code === 0) return resolve();
      reject(
        new Error(`${[program, ...args].join(' ')} ended with ${signal ?? `status ${code}`}.`),
      );
    });
  });
}

/** A script of the checkout or of a package, run by this Node on every platform. */
export function node(script: string, ...args: string[]): Command {
  return [process.execPath, script, ...args];
}

export function tsx(script: string, ...args: string[]): Command {
  return node('node_modules/tsx/dist/cli.mjs', script, ...args);
}

export function genus(...args: string[]): Command {
  return node(join(DIST, 'cli.js'), ...args);
}

export function findOnPath(...names: string[]): string | undefined {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => endings.map((ending) => name + ending))
    .flatMap((file) => folders.map((folder) => join(folder, file)))
    .find(existsSync);
}
