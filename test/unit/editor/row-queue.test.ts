import assert from 'node:assert/strict';
import type { Entry } from '../../../src/server/preview/entry';
import { RowQueue } from '../../../src/server/preview/queue';

const linesOf = (first: number, last: number) => ({
  start: { line: first, character: 0 },
  end: { line: last, character: 9 },
});

function waitingEntries(count: number): Entry[] {
  return Array.from({ length: count }, (_, index) => {
    const settled = { needsMachine: true, job: { source: { text: `${index}` } } };
    return { index, range: linesOf(index, index), isRevised: false, settled } as Entry;
  });
}

describe('the queue of a preview', () => {
  let queue: RowQueue;
  const finishNext = () => {
    const { entries } = queue.next();
    for (const { settled } of entries) settled.needsMachine = false;
    return entries.map(({ index }) => index);
  };

  beforeEach(() => void (queue = new RowQueue()));

  it('gives the rows in view a few at a time, and the others in growing batches', () => {
    queue.arrange(waitingEntries(100), linesOf(0, 5));
    const sizes = Array.from({ length: 5 }, () => finishNext().length);
    assert.deepEqual(sizes, [4, 2, 8, 16, 32]);
  });

  it('interrupts a batch for a changed row in view, which then goes alone', () => {
    const entries = waitingEntries(100);
    queue.arrange(entries, linesOf(0, 9));
    const { signal } = queue.next();
    Object.assign(entries[7] ?? {}, { isRevised: true });
    queue.arrange(entries, linesOf(0, 9));
    assert.ok(signal.aborted);
    assert.deepEqual([finishNext(), finishNext()], [[7], [0, 1, 2, 3]]);
  });

  it('interrupts a batch out of view for scrolling, unless the view has come to it', () => {
    const entries = waitingEntries(100);
    queue.arrange(entries, linesOf(0, 0));
    finishNext();
    const { signal } = queue.next();
    queue.arrange(entries, linesOf(2, 12));
    assert.ok(!signal.aborted);
    queue.arrange(entries, linesOf(50, 60));
    assert.ok(signal.aborted);
  });
});
