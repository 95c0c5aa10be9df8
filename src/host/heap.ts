import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 lets garbage grow to three times the live heap, and keeps 32 MB for new objects. */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=30');
  setFlagsFromString('--semi-space-growth-factor=1');
}

/** Work on a long document takes half as long again without that room. */
export function makeRoomForNewObjects(): void {
  setFlagsFromString('--semi-space-growth-factor=2');
}
