import { totalmem } from 'node:os';

/** In bytes: the machine's memory, or a container's share of it. */
export function usableMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}
