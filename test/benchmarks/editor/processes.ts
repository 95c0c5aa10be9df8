import { readdirSync, readFileSync } from 'node:fs';

// These read /proc, so they work on Linux only.

/** A process and all that it has started. */
export function familyOf(pid: number): number[] {
  const children = threadFiles(pid, 'children').flatMap((text) => text.match(/\d+/g) ?? []);
  return [pid, ...children.map(Number).flatMap(familyOf)];
}

export function commandOf(pid: number): string {
  return read(`/proc/${pid}/cmdline`);
}

/** The most memory that a process has had resident, in MB. */
export function peakMemoryOf(pid: number): number {
  return (Number(/^VmHWM:\s*(\d+)/m.exec(read(`/proc/${pid}/status`))?.[1] ?? 0) * 1024) / 1e6;
}

/** How long all its threads have been on a processor, in milliseconds. */
export function cpuTimeOf(pid: number): number {
  return threadFiles(pid, 'schedstat').reduce((sum, text) => sum + (parseInt(text) || 0) / 1e6, 0);
}

function threadFiles(pid: number, name: string): string[] {
  const threads = read(`/proc/${pid}/stat`) ? readdirSync(`/proc/${pid}/task`) : [];
  return threads.map((thread) => read(`/proc/${pid}/task/${thread}/${name}`));
}

/** Nothing of a process that has just ended. */
function read(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}
