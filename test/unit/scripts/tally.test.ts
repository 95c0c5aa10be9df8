import assert from 'node:assert/strict';
import { tallyOf } from '../../../scripts/test/tally';

describe('the tally of a test stage', () => {
  it("adds up Mocha's summaries, in colour or not", () => {
    const output =
      '  ✔ keeps 9 passing\n  3 passing (1s)\n\u001b[32m 4 passing\u001b[0m\n  2 failing\n';
    assert.deepEqual(tallyOf(output, false), { passed: 7, failed: 2 });
  });

  it('counts a stage with no summary as one check', () => {
    assert.deepEqual(tallyOf('', true), { passed: 1, failed: 0 });
    assert.deepEqual(tallyOf('', false), { passed: 0, failed: 1 });
  });

  it('fails a stage that crashed after its tests passed', () => {
    assert.deepEqual(tallyOf('  5 passing (2s)\n', false), { passed: 5, failed: 1 });
  });
});
