// Runs before anything is installed, and on a Node that may be too old, so it is plain JavaScript.
// @ts-check
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import process from 'node:process';
import { fileURLToPath } from 'node:url';

const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

/** @typedef {Record<string, { version?: string, optional?: boolean }>} LockedPackages */

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
}

/** @param {string} message */
function fail(message) {
  process.stderr.write(`${message}\n`);
  process.exit(1);
}

function requireCurrentNode() {
  /** @type {string} */
  const oldest = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) >= 0) return;
  fail(
    `Genus needs Node.js ${oldest} or newer, and this is ${process.versions.node}. ` +
      'Install a current version from https://nodejs.org and try again.',
  );
}

/** npm writes `.package-lock.json` last, so an interrupted install has none. */
function packagesAreCurrent() {
  if (!existsSync(join(ROOT, 'node_modules/.package-lock.json'))) return false;
  /** @type {LockedPackages} */
  const installed = readJson('node_modules/.package-lock.json').packages;
  /** @type {LockedPackages} */
  const locked = readJson('package-lock.json').packages;
  return Object.entries(locked).every(([path, { version, optional }]) => {
    if (path === '' || optional) return true;
    return existsSync(join(ROOT, path)) && installed[path]?.version === version;
  });
}

function installPackages() {
  process.stderr.write('Installing packages with npm ci.\n');
  // No package's install script is needed, and ONNX Runtime's would download CUDA libraries.
  // `npm install --global GIT_URL` passes its flag down to here.
  const command = 'npm ci --no-global --include=dev --ignore-scripts --no-audit --no-fund';
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) fail('npm ci failed; its output above says why.');
}

/**
 * `npm install --global GIT_URL` links its temporary clone where the package belongs, then unpacks
 * the package through that link and deletes the clone. A real folder there makes it work.
 */
function replaceLinkToTemporaryClone() {
  const { npm_config_global: global, npm_config_global_prefix: prefix } = process.env;
  if (global !== 'true' || !prefix || !basename(ROOT).startsWith('git-clone')) return;
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'genus');
  if (!existsSync(link) || realpathSync(link) !== realpathSync(ROOT)) return;
  unlinkSync(link);
  mkdirSync(link);
}

requireCurrentNode();
replaceLinkToTemporaryClone();
if (!packagesAreCurrent()) installPackages();
