import type { ReadResource } from '../../resources';

/** The rows of a file in `lexicons/ro`, without its comments and its header. */
export function readTable(read: ReadResource, name: string): string[][] {
  return read(`lexicons/ro/${name}.tsv`)
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '' && !line.trimStart().startsWith('#'))
    .slice(1)
    .map((line) => line.split('\t').map((cell) => cell.trim()));
}
