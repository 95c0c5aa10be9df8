import { stripVTControlCharacters } from 'node:util';

export interface Tally {
  passed: number;
  failed: number;
}

/** Adds up Mocha's summaries. A stage that printed none counts as one check. */
export function tallyOf(output: string, succeeded: boolean): Tally {
  const text = stripVTControlCharacters(output);
  const count = (pattern: RegExp): number =>
    [...text.matchAll(pattern)].reduce((sum, match) => sum + Number(match[1]), 0);
  const passed = count(/^\s*(\d+) passing\b/gm);
  const failed = count(/^\s*(\d+) failing\s*$/gm);
  return succeeded ? { passed: Math.max(passed, 1), failed } : { passed, failed: failed || 1 };
}
