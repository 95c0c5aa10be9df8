import { availableParallelism } from 'node:os';
import { InputError } from '../../core/errors';

/** `GENUS_THREADS` if set. Otherwise a large machine keeps half of its processors for the user. */
export function threadCount(
  setting = process.env.GENUS_THREADS,
  processors = availableParallelism(),
): number {
  if (!setting?.trim()) return Math.min(processors, 8, Math.max(4, Math.floor(processors / 2)));
  const count = Number(setting);
  if (!Number.isInteger(count) || count < 1) {
    throw new InputError(`GENUS_THREADS must be a whole number from 1 up, not "${setting}".`);
  }
  return Math.min(count, processors);
}
