import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Row } from '../../evaluation/report';

export interface BenchOptions {
  /** The folder of the public data sets. It may be missing. */
  data: string;
  device: 'cpu' | 'gpu';
  /** The translators to measure. */
  models: string[];
  /** At most this many sentences. */
  limit?: number;
  /** How often each timing is taken. */
  rounds: number;
}

/** One group of measurements. */
export type Group = (options: BenchOptions) => Promise<Row[]>;

export function requireData(folder: string, set: string): void {
  if (existsSync(join(folder, set))) return;
  throw new Error(
    `This group reads ${set}, which is not in ${folder}. Name its folder with --data.`,
  );
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** The work's result, and its wall time in milliseconds. */
export async function timed<T>(work: () => T | Promise<T>): Promise<[result: T, time: number]> {
  const start = performance.now();
  const result = await work();
  return [result, performance.now() - start];
}
