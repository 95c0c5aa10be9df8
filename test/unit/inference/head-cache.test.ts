import assert from 'node:assert/strict';
import { HeadCache } from '../../../src/inference/t5/head-cache';

/** Two heads of size 1. Each number tells its sentence, head and slot. */
function filled(): HeadCache {
  const cache = new HeadCache(2, 1, 4);
  cache.resize(2, 2);
  cache.write(0, 0, Float32Array.of(100, 101, -1, 110, 111, -1), 2);
  cache.write(1, 0, Float32Array.of(200, 201, -1, 210, 211, -1), 2);
  return cache;
}

const numbersOf = (cache: HeadCache) => [...(cache.tensor().data as Float32Array)];

describe('a cache of keys or values', () => {
  it('keeps its entries when it outgrows its room', () => {
    const cache = filled();
    cache.resize(2, 3);
    cache.write(0, 2, Float32Array.of(102, 112), 1);
    cache.write(1, 2, Float32Array.of(202, 212), 1);
    assert.deepEqual(
      numbersOf(cache),
      [100, 101, 102, 110, 111, 112, 200, 201, 202, 210, 211, 212],
    );
  });

  it('keeps the first slots when it shrinks', () => {
    const cache = filled();
    cache.resize(2, 1);
    assert.deepEqual(numbersOf(cache), [100, 110, 200, 210]);
  });

  it('moves the last sentence into the place of one that ended', () => {
    const cache = filled();
    cache.remove(0);
    assert.deepEqual(numbersOf(cache), [200, 201, 210, 211]);
  });
});
