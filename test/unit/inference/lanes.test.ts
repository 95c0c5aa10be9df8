import assert from 'node:assert/strict';
import type { EngineRequest } from '../../../src/core/translation/engine';
import { Lanes, threadsPerLane } from '../../../src/inference/lanes';

const GIGABYTE = 2 ** 30;

function lane() {
  const seen: string[] = [];
  const translate = (requests: readonly EngineRequest[]) => {
    seen.push(...requests.map(({ text }) => text));
    return Promise.resolve(
      requests.map(({ text }) => ({
        text: text.toUpperCase(),
        finished: true,
        score: 0,
        links: [],
      })),
    );
  };
  return { seen, translate };
}

const requestsOf = (count: number) =>
  Array.from({ length: count }, (_, at) => ({ text: 'a'.repeat(1 + ((at * 7) % count)) }));

describe('two lanes', () => {
  it('share a long job evenly, and answer in order', async () => {
    const [first, second, requests] = [lane(), lane(), requestsOf(40)];
    const outputs = await new Lanes().translate(requests, first.translate, second.translate);
    assert.deepEqual(
      outputs.map(({ text }) => text),
      requests.map(({ text }) => text.toUpperCase()),
    );
    assert.equal(first.seen.join('').length, second.seen.join('').length);
  });

  it('share a short job only once the second is in use', async () => {
    const [first, second, lanes] = [lane(), lane(), new Lanes()];
    await lanes.translate(requestsOf(4), first.translate, second.translate);
    assert.equal(second.seen.length, 0);
    await lanes.translate(requestsOf(20), first.translate, second.translate);
    await lanes.translate(requestsOf(4), first.translate, second.translate);
    assert.equal(second.seen.length, 12);
  });

  it('give a lone request to the one that has less under way', async () => {
    const [first, second, lanes] = [lane(), lane(), new Lanes()];
    const send = (...texts: string[]) =>
      lanes.translate(
        texts.map((text) => ({ text })),
        first.translate,
        second.translate,
      );
    await lanes.translate(requestsOf(20), first.translate, second.translate);
    await Promise.all([send('one'), send('two')]);
    await send('three');
    assert.deepEqual([first.seen.slice(10), second.seen.slice(10)], [['one', 'three'], ['two']]);
  });

  it('fail if either fails', async () => {
    const failing = () => Promise.reject(new Error('out of memory'));
    await assert.rejects(
      new Lanes().translate(requestsOf(20), lane().translate, failing),
      /memory/,
    );
  });

  it('need two threads and room for the weights twice', () => {
    assert.equal(threadsPerLane(8, 16 * GIGABYTE), 4);
    assert.equal(threadsPerLane(1, 16 * GIGABYTE), undefined);
    assert.equal(threadsPerLane(8, 4 * GIGABYTE), undefined);
  });
});
