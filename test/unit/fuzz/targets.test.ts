import assert from 'node:assert/strict';
import { makeCase } from '../../fuzz/cases';
import { runCase } from '../../fuzz/target';
import { TARGETS } from '../../fuzz/targets';

const CASES = 30;

describe('a short run of the fuzzer', () => {
  for (const [name, target] of Object.entries(TARGETS)) {
    it(`finds nothing in ${name}, and gets past its first checks`, async () => {
      let taken = 0;
      for (let number = 0; number < CASES; number++) {
        const trial = makeCase({ ...target, longest: 1000 }, `short ${name} ${number}`);
        const outcome = await runCase(target, trial);
        assert.equal(typeof outcome, 'string', JSON.stringify({ trial, outcome }));
        if (outcome === 'taken') taken++;
      }
      assert.ok(taken >= CASES / 6, `Only ${taken} cases were not refused.`);
    });
  }
});
