import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { devDependencies } from '../../package.json';
import { ROOT } from '../support/paths';

const STORED = join(ROOT, 'scripts', 'notices');
const WORD_LISTS = 'Word lists under models/lexicons derive from, or were checked against, it.';

/** What ships without being an input of a bundle. */
const UNBUNDLED: Record<string, string> = {
  'node_modules/onnxruntime-node':
    'Its binaries ship in dist/node_modules. The notices of the libraries inside them end this file.',
  'node_modules/onnxruntime-common': 'It ships in dist/node_modules.',
  'node_modules/@faker-js/faker': WORD_LISTS,
  'node_modules/dictionary-en': WORD_LISTS,
  'node_modules/dictionary-ro':
    'The files in models/lexicons/ro whose header says so derive from it. They stay under the ' +
    'Mozilla Public License 1.1 (https://www.mozilla.org/MPL/1.1/), chosen from its three licences.',
  'node_modules/word-list': WORD_LISTS,
};

interface PackageManifest {
  name: string;
  version: string;
  license?: string;
  /** What old packages have in place of `license`. */
  licenses?: { type: string }[];
  author?: string | { name: string };
}

/** The licence of every package that the given bundle inputs come from, and of what else ships. */
export function thirdPartyNotices(inputs: readonly string[]): string {
  const bundled = inputs.flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path.replace(/^\(disabled\):/, '')) ?? [],
  );
  const folders = new Set([...bundled, ...Object.keys(UNBUNDLED)]);
  const notices = new Set([...folders].map(noticeOf).sort());
  const heading = 'Genus includes the following third-party software and data.';
  const parts = [heading, storedNotice('weights'), ...notices, ...runtimeNotices()];
  return parts.join(`\n\n${'='.repeat(80)}\n`) + '\n';
}

function storedNotice(name: string): string {
  return readFileSync(join(STORED, `${name}.txt`), 'utf8').trim();
}

/** The npm package leaves these out. The Python package of the same version has them. */
function runtimeNotices(): string[] {
  const name = `onnxruntime-${devDependencies['onnxruntime-node']}`;
  if (!existsSync(join(STORED, `${name}.txt`))) {
    throw new Error(
      `Copy ThirdPartyNotices.txt of ${name} to scripts/notices/${name}.txt, ` +
        'and check the versions in windows.txt beside it.',
    );
  }
  const windows = ['windows', 'dxc-licence', 'dxc-third-parties'].map(storedNotice).join('\n\n');
  return [windows, `The libraries inside ${name}\n\n${storedNotice(name)}`];
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(ROOT, folder, file), 'utf8').trim();
  const manifest = JSON.parse(read('package.json')) as PackageManifest;
  manifest.license ??= manifest.licenses?.map(({ type }) => type).join(' OR ');
  const texts = readdirSync(join(ROOT, folder))
    .filter((file) => /^(licen[cs]e|copying|notice|thirdpartynotices)\b/i.test(file))
    .map(read);
  return [
    `${manifest.name} ${manifest.version} (${manifest.license ?? 'licence below'})`,
    UNBUNDLED[folder] ?? [],
    texts.length > 0 ? texts : missingLicenceText(manifest),
  ]
    .flat()
    .join('\n\n');
}

/** Some packages name the MIT licence but leave its text out. It is the same as ours. */
function missingLicenceText({ name, license, author }: PackageManifest): string {
  if (license !== 'MIT') throw new Error(`${name} ships no licence text to put in the notices.`);
  const named = typeof author === 'object' ? author.name : author;
  const holder = name.startsWith('onnxruntime-') ? 'Microsoft Corporation' : named;
  return readFileSync(join(ROOT, 'LICENSE'), 'utf8')
    .replace(/^Copyright .*$/m, `Copyright (c) ${holder ?? `the authors of ${name}`}`)
    .trim();
}
