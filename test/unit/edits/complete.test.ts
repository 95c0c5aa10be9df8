import assert from 'node:assert/strict';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { completeTargets } from '../../../src/core/edits/complete';
import { settleDocument } from '../../../src/core/edits/settle';
import { plainText } from '../../../src/core/formats/plain-text';
import type { SentenceJob } from '../../../src/core/translation/sentence';
import { createCopyTranslator } from '../../../src/core/translation/translator';

describe('drafting two steps at once', () => {
  const sources = Array.from({ length: 1100 }, (_, at) => `Room ${at} is open.`);
  const run = (before: (call: number) => Promise<unknown>, shares: number[] = []) => {
    const { settled } = settleDocument(plainText.parse(sources.join('\n\n')), undefined, {
      edits: [],
    });
    let calls = 0;
    const translate = (jobs: readonly SentenceJob[]) =>
      before(++calls).then(() => createCopyTranslator().translate(jobs));
    return completeTargets(settled, () => Promise.resolve({ translate }), {
      stepsAtOnce: 2,
      onShare: (share) => shares.push(share),
    });
  };

  it('gives each sentence its own draft, though the first step ends last', async () => {
    const shares: number[] = [];
    const done = await run((call) => (call === 1 ? nextTurn() : Promise.resolve()), shares);
    assert.deepEqual(
      done.map(({ target }) => target?.text),
      sources,
    );
    assert.deepEqual(shares, shares.toSorted());
  });

  it('starts no further step after a failure', async () => {
    let last = 0;
    const failing = run((call) =>
      (last = call) === 1 ? Promise.reject(new Error('Killed.')) : nextTurn(),
    );
    await assert.rejects(failing, /Killed/);
    for (let turn = 0; turn < 5; turn++) await nextTurn();
    assert.equal(last, 2);
  });
});
