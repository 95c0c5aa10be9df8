import type { Command } from '../../../scripts/support/programs';

/** Permissions do not bind root, so a test that is run as root starts its program as nobody. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

/** Without a listener, a library that cleans up on signals would end the process at the limit. */
const OUTLIVE_LIMIT = "NODE_OPTIONS=--import=data:text/javascript,process.on('SIGXFSZ',Object)";

/**
 * Node.js, able to write no file beyond this size. As on a disk that fills up, one write comes up
 * short and the next fails. Unlike a small disk, this needs no privileges.
 */
export function nodeWithRoomFor(kilobytes: number, ...args: string[]): Command {
  const line = `ulimit -f ${kilobytes}; exec "$@"`;
  return ['bash', '-c', line, '-', 'env', OUTLIVE_LIMIT, process.execPath, ...args];
}

export const describeOnLinux = process.platform === 'linux' ? describe : describe.skip;
