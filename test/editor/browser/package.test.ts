import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import { ENTRY_NAMES } from '../../../scripts/build/bundle';
import { packagedExtension } from './vsix';

describe('the package', () => {
  const paths: string[] = [];

  before(async () => {
    const list = ({ name }: { name: string }): boolean => {
      paths.push(name.replace(/^extension\//, ''));
      return false;
    };
    unzipSync(await readFile(await packagedExtension()), { filter: list });
  });

  it('holds the binaries of this platform only', () => {
    const platforms = paths.flatMap((path) => /napi-v\d+\/(\w+\/\w+)/.exec(path)?.[1] ?? []);
    assert.deepEqual([...new Set(platforms)], [`${process.platform}/${process.arch}`]);
  });

  it('holds the licence, the notices and the icon', () => {
    for (const path of ['LICENSE.txt', 'dist/THIRD-PARTY-NOTICES.txt', 'media/icon.png']) {
      assert.ok(paths.includes(path), path);
    }
  });

  it('holds every bundle but the command line', () => {
    const missing = ENTRY_NAMES.filter((name) => !paths.includes(`dist/${name}.js`));
    assert.deepEqual(missing, ['cli']);
  });

  it('holds no sources and no tests', () => {
    const unwanted = /^(src|test|scripts|training|evaluation)\/|\.(ts|map|py)$/;
    assert.deepEqual(
      paths.filter((path) => unwanted.test(path)),
      [],
    );
  });
});
