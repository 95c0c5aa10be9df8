import { strFromU8, type Unzipped } from 'fflate';
import manifest from '../../package.json';
import { ENTRY_NAMES } from '../build/bundle';
import { binariesOf, runtimePlatforms, type Platform } from '../support/platforms';
import { platformOf } from './binary-header';

const REQUIRED = [
  ...['package.json', 'readme.md', 'LICENSE.txt', 'dist/THIRD-PARTY-NOTICES.txt', manifest.icon],
  ...['models/manifest.json', 'docs/user-guide.md'],
  ...ENTRY_NAMES.filter((name) => name !== 'cli').map((name) => `dist/${name}.js`),
];

/** Whatever is not named here, such as a test's data or a user's stored edits, must stay out. */
const ALLOWED = [
  /^dist\/node_modules\/onnxruntime-(node|common)\/(.+\/)?(package\.json|[\w-]+\.js)$/,
  /^(docs|examples)\/[\w-]+\.md$/,
  /^media\/[\w/-]+\.(css|md|png|svg)$/,
  /^models\/[\w/-]+\.(json|onnx|safetensors|tsv)$/,
];

/** What is wrong with the files of a platform's .vsix. */
export function faultsOf(archive: Unzipped, platform: Platform): string[] {
  const files = new Map(
    Object.entries(archive)
      .filter(([path]) => path.startsWith('extension/'))
      .map(([path, bytes]) => [path.slice('extension/'.length), bytes]),
  );
  const binaries = `dist/node_modules/${binariesOf(platform)}/`;
  const faults = REQUIRED.filter((path) => !files.get(path)?.length).map(
    (path) => `${path} is missing.`,
  );
  const declared = strFromU8(archive['extension.vsixmanifest'] ?? new Uint8Array());
  if (!declared.includes(`TargetPlatform="${platform}"`)) {
    faults.push(`The manifest does not name ${platform}.`);
  }
  for (const [path, bytes] of files) {
    const builtFor = platformOf(bytes);
    if (builtFor && builtFor !== platform) faults.push(`${path} is built for ${builtFor}.`);
    else if (!(builtFor ? path.startsWith(binaries) : isAllowed(path))) {
      faults.push(`${path} does not belong in a package.`);
    }
  }
  if (runtimePlatforms().includes(platform)) {
    const names = [...files.keys()].filter((path) => path.startsWith(binaries));
    const has = (name: RegExp) => names.some((path) => name.test(path));
    if (!has(/_binding\.node$/) || !has(/\/(lib)?onnxruntime\.[^/]+$/)) {
      faults.push(`ONNX Runtime is missing from ${binaries}.`);
    }
  }
  return faults;
}

function isAllowed(path: string): boolean {
  return REQUIRED.includes(path) || ALLOWED.some((pattern) => pattern.test(path));
}
