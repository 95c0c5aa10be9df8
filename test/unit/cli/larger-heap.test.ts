import assert from 'node:assert/strict';
import { heapFor } from '../../../src/cli/larger-heap';

const MB = 1024 * 1024;

describe('the heap for large files', () => {
  it('is left alone for ordinary files, and for one that will be refused', () => {
    assert.equal(heapFor([5 * MB, 0], 2048 * MB, 8192 * MB), undefined);
    assert.equal(heapFor([51 * MB], 2048 * MB, 8192 * MB), undefined);
  });

  it('grows with all the files, up to the memory of the machine', () => {
    assert.equal(heapFor([10 * MB, 10 * MB], 2048 * MB, 8192 * MB), 5000);
    assert.equal(heapFor([50 * MB], 2048 * MB, 8192 * MB), 8192);
  });
});
