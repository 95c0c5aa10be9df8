import { clearLine, cursorTo } from 'node:readline';
import { createInterface } from 'node:readline/promises';
import { SingleBar } from 'cli-progress';

const hasTerminal = process.stderr.isTTY && process.env.TERM !== 'dumb';

/** One line on stderr. It may quote a document, whose control codes must not reach a terminal. */
export function tell(message: string): void {
  if (hasTerminal) {
    // A progress bar may stand on this line. It comes back on the next one.
    cursorTo(process.stderr, 0);
    clearLine(process.stderr, 0);
  }
  process.stderr.write(`${message.replace(/\p{Cc}+/gu, ' ')}\n`);
}

export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

/** Lines up the cells in columns. */
export function printTable(rows: readonly string[][]): void {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) {
    print(
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    );
  }
}

/** False where there is nobody to ask. */
export async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY || process.stdin.readableEnded) return false;
  const prompt = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  const closed = new Promise<string>((resolve) => prompt.once('close', () => resolve('')));
  const answer = await Promise.race([prompt.question(`${question} [y/N] `), closed]);
  prompt.close();
  return /^y(es)?$/i.test(answer.trim());
}

/** `share` runs from 0 to 1. */
export type ShowProgress = (share: number, label: string) => void;

/** Draws a bar while `work` runs, on a terminal only. */
export async function withProgress<T>(work: (show: ShowProgress) => Promise<T>): Promise<T> {
  const bar = new SingleBar({
    format: '{bar} {percentage}% {label}',
    barsize: 24,
    clearOnComplete: true,
    forceRedraw: true,
    linewrap: true,
  });
  let started = false;
  try {
    return await work((share, label) => {
      if (!hasTerminal) return;
      if (started) return bar.update(share, { label });
      bar.start(1, share, { label });
      started = true;
    });
  } finally {
    bar.stop();
  }
}
