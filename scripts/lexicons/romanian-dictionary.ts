/** Writes `stems.tsv` and `affixes.tsv` in `models/lexicons/ro`. Run with `npx tsx`. */
import { writeFileSync } from 'node:fs';
import { resourcePath } from '../../src/host/resources';
import { readPackageFile } from './files';

const NOTICE = `# Made by scripts/lexicons/romanian-dictionary.ts from dictionary-ro.
# Derived from the Romanian Hunspell dictionary, Copyright (C) 2005-2013 Rospell Team. This file is
# under the Mozilla Public License 1.1 (https://www.mozilla.org/MPL/1.1/), without any warranty.`;

const linesOf = (file: string) => readPackageFile('dictionary-ro', file).split(/\r?\n/);

function stemRows(): string[] {
  const flagsByStem = new Map<string, string>();
  for (const line of linesOf('index.dic').slice(1)) {
    const [stem = '', flags = ''] = line.trim().split('/');
    if (stem) flagsByStem.set(stem, (flagsByStem.get(stem) ?? '') + flags);
  }
  return [...flagsByStem].map(([stem, flags]) => `${stem}\t${[...new Set(flags)].join('')}`).sort();
}

function suffixRows(): string[] {
  return linesOf('index.aff').flatMap((line) => {
    const [kind, flag, strip, add, condition = '.'] = line.trim().split(/\s+/);
    const isHeader = strip === 'Y' || strip === 'N';
    return kind === 'SFX' && !isHeader ? [[flag, strip, add, condition].join('\t')] : [];
  });
}

function write(name: string, about: string, rows: string[]): void {
  writeFileSync(
    resourcePath(`lexicons/ro/${name}.tsv`),
    [NOTICE, about, ...new Set(rows), ''].join('\n'),
  );
}

write('stems', '# A stem and its flags, sorted by UTF-16 unit for a binary search.', stemRows());
write('affixes', '# Suffix rules; 0 is nothing.\nflag\tstrip\tadd\tcondition', suffixRows());
