import type { ReadResource } from '../../resources';

/** The rows of a file under `lexicons/en`, without comments and blank lines. */
export function readTable(read: ReadResource, name: string): string[][] {
  return read(`lexicons/en/${name}.tsv`)
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => line.split('\t'));
}
