import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

/** Resolves once the process is gone; Mocha's timeout fails a test that waits in vain. */
export async function untilEnded(pid: number): Promise<void> {
  while (isRunning(pid)) await setTimeout(20, undefined, { ref: false });
}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container with no init process, an orphan that has ended stays listed as a zombie.
    return !existsSync('/proc') || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
  } catch {
    return false;
  }
}
