import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keyOf, withoutAccents } from '../../src/core/people/english/spelling';
import { packageRoot, resourcePath } from '../../src/host/resources';

export function readPackageFile(name: string, file: string): string {
  return readFileSync(join(packageRoot, 'node_modules', name, file), 'utf8');
}

/** The model-written entries of a file in this folder: a label, a tab, entries parted by spaces. */
export function readAdditions(name: string): { label: string; entry: string }[] {
  return readFileSync(join(__dirname, `${name}.tsv`), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'))
    .flatMap((line) => {
      const [label = '', entries = ''] = line.split('\t');
      return entries.split(' ').map((entry) => ({ label, entry: entry.replaceAll('_', ' ') }));
    });
}

export function nameKey(name: string): string {
  return withoutAccents(keyOf(name));
}

export function writeTable(name: string, about: string, rows: Iterable<string>): void {
  const header = `# Made by scripts/lexicons/main.ts. ${about}`;
  const lines = [header, ...[...new Set(rows)].sort(), ''];
  writeFileSync(resourcePath(`lexicons/en/${name}.tsv`), lines.join('\n'));
}
