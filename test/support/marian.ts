import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const FIXTURES = join(__dirname, '..', 'fixtures', 'marian');

/** Random weights, full and quantised. It writes Hindi or Marathi, as its first token says. */
export const RANDOM_MARIAN = join(FIXTURES, 'random');

/** Quantised. It knows a few Romanian sentence shapes, and copies all else. */
export const TOY_MARIAN = join(FIXTURES, 'toy');

/** A model's files, as a hub would serve them. */
export function filesOf(folder: string): Record<string, Buffer> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name.replaceAll('\\', '/'), readFileSync(join(folder, name))]),
  );
}
