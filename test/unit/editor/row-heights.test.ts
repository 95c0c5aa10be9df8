import assert from 'node:assert/strict';
import { RowHeights } from '../../../src/webview/row-heights';

describe('the heights of preview rows', () => {
  let heights: RowHeights;

  beforeEach(() => {
    heights = new RowHeights();
    heights.setOrder(['a', 'b', 'c']);
    for (const [id, height] of Object.entries({ a: 10, b: 20, c: 30 })) heights.measure(id, height);
  });

  it('finds the row at an offset, and stays within the list', () => {
    const offsets = [-5, 0, 9, 10, 29, 30, 500];
    assert.deepEqual(
      offsets.map((offset) => heights.indexAt(offset)),
      [0, 0, 0, 1, 1, 2, 2],
    );
  });

  it('moves the rows below one that grew', () => {
    assert.equal(heights.topOf(2), 30);
    assert.equal(heights.measure('b', 20), false);
    assert.equal(heights.measure('b', 25), true);
    assert.equal(heights.topOf(2), 35);
  });

  it('keeps the height of a row that moved', () => {
    heights.setOrder(['c', 'a']);
    assert.deepEqual([heights.topOf(1), heights.topOf(2)], [30, 40]);
  });
});
