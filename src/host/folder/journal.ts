import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { append } from '../../core/people/collections';
import { isCount, isFields, isText } from '../../core/stored-json';
import { JOURNAL } from './sources';

/** One file that a run wrote, or was about to write. */
export interface Entry {
  file: string;
  /** Hashes: of all that the translation depends on, and of its bytes. */
  inputs: string;
  output: string;
  warnings: number;
}

/**
 * Tells Genus's own output from a translator's work. It only grows, a line before each file is
 * written, so an interruption at any point leaves every output known.
 */
export class Journal {
  private constructor(
    private readonly path: string,
    private readonly entries: Map<string, Entry[]>,
  ) {}

  /** A line that is lost or damaged only makes its file count as somebody's work. */
  static async open(folder: string): Promise<Journal> {
    const path = join(folder, JOURNAL);
    const entries = new Map<string, Entry[]>();
    const text = await readFile(path, 'utf8').catch(() => '');
    for (const entry of text.split('\n').flatMap(parseEntry)) append(entries, entry.file, entry);
    return new Journal(path, entries);
  }

  /** The entries that wrote exactly these bytes. */
  wrote(file: string, output: string): Entry[] {
    return (this.entries.get(file) ?? []).filter((entry) => entry.output === output);
  }

  async add(entry: Entry): Promise<void> {
    const handle = await open(this.path, 'a');
    try {
      // The line end comes first, in case the last line was cut short.
      await handle.appendFile(`\n${JSON.stringify(entry)}`);
      await handle.sync();
    } finally {
      await handle.close();
    }
    append(this.entries, entry.file, entry);
  }
}

function parseEntry(line: string): Entry[] {
  try {
    const entry: unknown = JSON.parse(line);
    if (!isFields(entry)) return [];
    const { file, inputs, output, warnings } = entry;
    const isWhole = isText(file) && isText(inputs) && isText(output) && isCount(warnings);
    return isWhole ? [{ file, inputs, output, warnings }] : [];
  } catch {
    return [];
  }
}
