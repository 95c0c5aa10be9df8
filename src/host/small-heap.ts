import { setFlagsFromString } from 'node:v8';

// Import this first. V8 would let the heap grow to four times its live size between collections.
setFlagsFromString('--heap-growing-percent=40');
