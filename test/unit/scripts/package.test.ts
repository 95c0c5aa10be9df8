import assert from 'node:assert/strict';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { strToU8, type Unzipped } from 'fflate';
import { ENTRY_NAMES } from '../../../scripts/build/bundle';
import { copyRuntime } from '../../../scripts/build/runtime';
import { platformOf } from '../../../scripts/package/binary-header';
import { listingOf } from '../../../scripts/package/listing';
import { faultsOf } from '../../../scripts/package/verify';
import { runtimePlatforms, type Platform } from '../../../scripts/support/platforms';

const PLATFORMS = ['darwin-arm64', 'linux-arm64', 'linux-x64', 'win32-arm64', 'win32-x64'];
const OWN_FILES = [
  ...['package.json', 'readme.md', 'LICENSE.txt', 'dist/THIRD-PARTY-NOTICES.txt', 'media/icon.png'],
  ...['models/manifest.json', 'docs/user-guide.md'],
  ...ENTRY_NAMES.filter((name) => name !== 'cli').map((name) => `dist/${name}.js`),
];
const HEADER_BYTES = 1024;

/** The files of a package with the runtime that the build copies, cut down to their headers. */
async function archiveFor(platform: Platform): Promise<Unzipped> {
  const archive: Unzipped = { 'extension.vsixmanifest': strToU8(`TargetPlatform="${platform}"`) };
  for (const path of OWN_FILES) archive[`extension/${path}`] = strToU8('text');
  const folder = await mkdtemp(join(tmpdir(), 'genus-runtime-'));
  try {
    await copyRuntime(platform, folder);
    for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
      if (!entry.isFile()) continue;
      const path = join(entry.parentPath, entry.name);
      const name = `extension/dist/node_modules/${relative(folder, path).replaceAll('\\', '/')}`;
      archive[name] = Uint8Array.from((await readFile(path)).subarray(0, HEADER_BYTES));
    }
  } finally {
    await rm(folder, { recursive: true });
  }
  return archive;
}

describe("verifying a platform's package", () => {
  const archives: Record<Platform, Unzipped> = {};
  const filesOf = (platform: Platform, name: RegExp) =>
    Object.entries(archives[platform] ?? {}).filter(([path]) => name.test(path));
  const linuxFaults = (files: Unzipped) =>
    faultsOf({ ...archives['linux-x64'], ...files }, 'linux-x64');

  before(async () => {
    for (const platform of PLATFORMS) archives[platform] = await archiveFor(platform);
  });

  it('knows the five platforms of ONNX Runtime', () => {
    assert.deepEqual(runtimePlatforms().sort(), PLATFORMS);
  });

  for (const platform of PLATFORMS) {
    it(`passes the runtime of ${platform}, and refuses it on every other platform`, () => {
      assert.deepEqual(faultsOf(archives[platform] ?? {}, platform), []);
      const binaries = Object.fromEntries(filesOf(platform, /\/bin\//));
      for (const other of PLATFORMS.filter((each) => each !== platform)) {
        assert.deepEqual(
          faultsOf({ ...archives[other], ...binaries }, other),
          Object.keys(binaries).map(
            (path) => `${path.replace('extension/', '')} is built for ${platform}.`,
          ),
        );
      }
    });
  }

  it("goes by a binary's header, not by its folder", () => {
    const foreign = filesOf('linux-arm64', /\.node$/).map(([path, bytes]) => [
      path.replace('arm64', 'x64'),
      bytes,
    ]);
    assert.match(linuxFaults(Object.fromEntries(foreign)).join(), /is built for linux-arm64/);
  });

  it("ships macOS's library once", () => {
    assert.equal(filesOf('darwin-arm64', /\.dylib$/).length, 1);
  });

  it('refuses a package without its runtime library', () => {
    const archive = Object.fromEntries(filesOf('linux-x64', /(?<!\.so\.1)$/));
    assert.match(faultsOf(archive, 'linux-x64').join(), /^ONNX Runtime is missing/);
  });

  it('refuses a package that is declared for another platform', () => {
    const declared = { 'extension.vsixmanifest': strToU8('TargetPlatform="win32-x64"') };
    assert.deepEqual(linuxFaults(declared), ['The manifest does not name linux-x64.']);
  });

  it('refuses empty notices', () => {
    assert.deepEqual(linuxFaults({ 'extension/dist/THIRD-PARTY-NOTICES.txt': new Uint8Array() }), [
      'dist/THIRD-PARTY-NOTICES.txt is missing.',
    ]);
  });

  for (const path of [
    'test/fixtures/job.xlf',
    'src/cli/main.ts',
    'dist/server.js.map',
    'examples/open-day.ro.md',
    'examples/open-day.md.ro.genus.json',
  ]) {
    it(`refuses ${path}`, () => {
      assert.deepEqual(linuxFaults({ [`extension/${path}`]: strToU8('text') }), [
        `${path} does not belong in a package.`,
      ]);
    });
  }

  it('does not take a text that begins with "MZ" for a Windows program', () => {
    assert.equal(platformOf(strToU8('MZ\tMozambique\n'.repeat(10))), undefined);
  });
});

describe("the extension's page", () => {
  const readme =
    'Genus.\n\n<!-- checkout -->\n\nnpm test\n\n<!-- /checkout -->\n\n![A view](media/a.png)\n\n' +
    'See [Results](docs/results.md#method) and [Node](https://nodejs.org).\n';

  it('has no link or picture that would be broken without a repository', () => {
    assert.equal(
      listingOf(readme, false),
      'Genus.\n\nSee Results and [Node](https://nodejs.org).\n',
    );
  });

  it('keeps them once there is a repository to point them at', () => {
    assert.match(
      listingOf(readme, true),
      /^Genus\.\n\n!\[A view\]\(media\/a\.png\)\n\nSee \[Results/,
    );
  });
});
