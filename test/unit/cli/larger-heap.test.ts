import assert from 'node:assert/strict';
import { mayOutgrow } from '../../../src/cli/larger-heap';
import { formatNamed } from '../../../src/core/formats';
import { parseWithinHeap, TooLargeError } from '../../../src/host/within-heap';

const MB = 1024 * 1024;

describe('the heap for large files', () => {
  it('is left alone for ordinary files, and for one that will be refused', () => {
    assert.equal(mayOutgrow([5 * MB, 0], 2048 * MB), false);
    assert.equal(mayOutgrow([51 * MB], 2048 * MB), false);
  });

  it('must hold all the files', () => {
    assert.equal(mayOutgrow([5 * MB, 5 * MB], 2048 * MB), true);
  });
});

describe('a source that the heap cannot hold', () => {
  const parse = (name: string, content: string, factor = 1) =>
    parseWithinHeap({ format: formatNamed(name), content }, 'ro', { factor, advice }, 60e6);
  const advice = () => 'Split it.';

  it('is refused before its parser runs, if that would fill it', () => {
    const unclosed = { xliff: '<a>', html: '<b>', json: '["a",', po: '"a\n', srt: 'a\r\n' };
    for (const [name, piece] of Object.entries(unclosed)) {
      assert.throws(() => parse(name, piece.repeat(150_000)), TooLargeError, name);
    }
  });

  it('is refused by what it holds, with its size, its need and what to do', () => {
    const prose = 'It rains. '.repeat(2000);
    assert.equal(parse('text', prose).segments.length, 1);
    assert.throws(
      () => parse('text', prose, 2),
      /at 20 kB it needs about 111 MB.* 60 MB.*Split it/,
    );
  });

  it('is not one that is long but nearly empty', () => {
    assert.equal(parse('text', `It rains.${'\r\n'.repeat(50_000)}`).segments.length, 1);
  });
});
