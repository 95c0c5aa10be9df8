import { MessageChannel } from 'node:worker_threads';

const { port1: nowhere } = new MessageChannel();
nowhere.close();

/**
 * Frees the numbers now, by sending them to a closed port. Left to the garbage collector, a
 * decoder's results pile up to 64 MB, and each pile costs a full collection.
 */
export function discard({ buffer }: Float32Array): void {
  if (buffer instanceof ArrayBuffer) nowhere.postMessage(undefined, [buffer]);
}
