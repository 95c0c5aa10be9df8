import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync, type Unzipped } from 'fflate';
import { packagedExtension } from './vsix';

// Packaging verifies which files the archive holds. These tests read them.
describe('the package', () => {
  let archive: Unzipped;
  const textOf = (path: string) => strFromU8(archive[`extension/${path}`] ?? assert.fail(path));

  before(async () => {
    archive = unzipSync(await readFile(await packagedExtension()));
  });

  it('gives notice of its libraries, weights, dictionaries and runtime', () => {
    const notices = textOf('dist/THIRD-PARTY-NOTICES.txt');
    for (const part of [
      /^parse5 [\d.]+ \(MIT\)$/m,
      /Attribution-ShareAlike 4\.0/,
      /^dictionary-ro [^]*Mozilla Public License/m,
      /^The libraries inside onnxruntime-[^]*protobuf/m,
      /^DirectML\.dll/m,
      /^dxcompiler\.dll[^]*^LLVM Release License[^]*Henry Spencer/m,
    ]) {
      assert.ok(part.test(notices), String(part));
    }
  });

  it('has a page with no command for a checkout, and no link to a file', () => {
    assert.match(textOf('readme.md'), /Translate Side by Side/);
    assert.doesNotMatch(textOf('readme.md'), /npm (start|test)|\]\((?!https:|#)/);
  });

  it('holds every picture and page that its manifest names', () => {
    const named = textOf('package.json').match(/(?<=")media\/[^"]+/g) ?? [];
    assert.ok(named.length > 0);
    assert.deepEqual(
      named.filter((path) => !archive[`extension/${path}`]),
      [],
    );
  });
});
