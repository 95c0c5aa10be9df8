import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleWorker } from '../../fuzz/bundle';
import { runCampaign, type Finding } from '../../fuzz/campaign';
import { Judge } from '../../fuzz/judge';

describe('a campaign of the fuzzer', () => {
  let folder: string;
  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'genus-fuzz-'));
    bundleWorker(join(__dirname, 'faulty-worker.ts'), join(folder, 'worker.js'));
  });
  after(() => rmSync(folder, { recursive: true }));

  async function findingsOf(
    names: string[],
    batches: number,
    hangSeconds = 60,
  ): Promise<Finding[]> {
    const judge = new Judge(join(folder, 'worker.js'), { seed: 'a', folders: [] }, hangSeconds);
    const findings: Finding[] = [];
    let left = batches;
    const onFinding = (finding: Finding) => void findings.push(finding);
    await runCampaign({ names, judge, goesOn: () => left-- > 0, onFinding }).finally(() =>
      judge.stop(),
    );
    return findings;
  }

  it('shrinks what it finds, and reports it once', async () => {
    const found = (await findingsOf(['fails'], 1)).map(({ kind, input }) => [kind, input]);
    assert.deepEqual(found, [['it shouts', 'e!']]);
  });

  it('names the case that hangs or ends the process, and goes on', async () => {
    const [hang, death] = await findingsOf(['hangs', 'dies'], 2, 2);
    assert.deepEqual([hang?.kind, death?.kind], ['it hangs', 'it ends the process']);
    assert.match(hang?.input ?? '', /two/);
  });
});
