import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A model-written sentence, with the token ids that Python's transformers reads and writes. */
export interface ReferenceRow {
  text: string;
  source: number[];
  target: number[];
}

/** Shortest first. `training/graphs/reference.py` writes the file. */
export function readReference(
  path = join(__dirname, '../fixtures/t5/t5-small.jsonl'),
): ReferenceRow[] {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line) as ReferenceRow);
}
