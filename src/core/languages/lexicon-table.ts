import type { ReadResource } from '../resources';

/** The rows of a file under `lexicons`, without its comments and its header. */
export function readLexiconTable(read: ReadResource, name: string): string[][] {
  return read(`lexicons/${name}.tsv`)
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '' && !line.trimStart().startsWith('#'))
    .slice(1)
    .map((line) => line.split('\t').map((cell) => cell.trim()));
}
