import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'node:util';
import Mocha from 'mocha';
import { PATIENCE_MS } from '../until';

/** The editor calls this inside its extension host. */
export async function run(): Promise<void> {
  // In a file for the runner to print, because the editor mixes its own chatter into the console.
  Mocha.reporters.Base.consoleLog = (...parts: unknown[]) =>
    appendFileSync(join(__dirname, 'report.txt'), `${format(...parts)}\n`);
  const mocha = new Mocha({
    timeout: 2 * PATIENCE_MS,
    slow: PATIENCE_MS,
    failZero: true,
    color: false,
  });
  const files = readdirSync(__dirname).filter((file) => file.endsWith('.test.js'));
  for (const file of files.sort()) mocha.addFile(join(__dirname, file));
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} editor tests failed.`);
}
