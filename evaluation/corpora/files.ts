import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export function readLines(...path: string[]): string[] {
  return readFileSync(join(...path), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '');
}

/** The rows under the header of a file whose quotation marks are plain text. */
export function readTabbedRows(...path: string[]): string[][] {
  return readLines(...path)
    .slice(1)
    .map((line) => line.split('\t'));
}
