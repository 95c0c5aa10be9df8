export interface Row {
  measure: string;
  value: string;
  /** How many things the value was counted on. */
  count: number;
  target?: string;
}

/** What one group of measures found. */
export interface Findings {
  rows: Row[];
  /** One line for each mistake, for reading. */
  misses: string[];
}

export function joinFindings(all: readonly Findings[]): Findings {
  return { rows: all.flatMap(({ rows }) => rows), misses: all.flatMap(({ misses }) => misses) };
}

export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.filter(test).length / items.length;
}

export function shareRow<T>(
  measure: string,
  items: readonly T[],
  test: (item: T) => boolean,
  target?: string,
): Row {
  return { measure, value: percent(share(items, test)), count: items.length, target };
}

export function percent(fraction: number): string {
  return Number.isNaN(fraction) ? 'n/a' : `${(100 * fraction).toFixed(1)}%`;
}

export function points(difference: number): string {
  return `${difference > 0 ? '+' : ''}${(100 * difference).toFixed(1)} points`;
}

export function toMarkdown(rows: readonly Row[]): string {
  const lines = rows.map(({ measure, value, count, target = '' }) => [
    measure,
    value,
    count,
    target,
  ]);
  return [['measure', 'result', 'of', 'target'], Array(4).fill('---'), ...lines]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
