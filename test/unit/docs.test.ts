import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { contributes } from '../../package.json';
import { ROOT } from '../../scripts/support/paths';

const PAGES = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)];

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const found = (text: string, pattern: RegExp) => text.match(pattern) ?? [];

function anchorsOf(page: string): string[] {
  return found(read(page), /(?<=^#+ ).+/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

describe('the documentation', () => {
  for (const page of PAGES) {
    it(`${page} links only to pages and headings that exist`, () => {
      const broken = found(read(page), /(?<=\]\()(?!https:)[^)\s]+/g).filter((link) => {
        const [file, anchor] = link.split('#');
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      });
      assert.deepEqual(broken, []);
    });
  }

  it('names only source files that exist', () => {
    const paths = PAGES.flatMap((page) =>
      found(read(page), /(?<=`)(?:src|scripts|test|models|training|evaluation)\/[\w./-]+(?=`)/g),
    );
    assert.deepEqual(
      paths.filter((path) => !existsSync(join(ROOT, path))),
      [],
    );
  });

  it('describes every setting', () => {
    const reference = read('docs/command-line.md');
    const names = Object.keys(contributes.configuration.properties);
    assert.deepEqual(
      names.filter((name) => !reference.includes(`\`${name.replace('genus.', '')}\``)),
      [],
    );
  });
});
