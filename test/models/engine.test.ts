import assert from 'node:assert/strict';
import { sliceSpan } from '../../src/core/text/span';
import { UNKNOWN, type EngineRequest } from '../../src/core/translation/engine';
import type { RunningEngine } from '../../src/inference/model';
import { startEngine } from '../../src/inference/start-engine';
import { installedModel } from '../support/models';
import { readReference } from '../support/t5-reference';

describe('the engine, t5-small in int8', function () {
  this.timeout(180_000);
  const requests = readReference().map(({ text }) => ({ text }));
  let engine: RunningEngine;
  before(
    async () =>
      (engine = await startEngine(await installedModel('t5-small'), {
        device: 'cpu',
        untrained: true,
      })),
  );
  after(() => engine.dispose());

  async function translate(request: EngineRequest, beam?: number) {
    const [output] = await engine.translate([request], { beam });
    assert.ok(output);
    const links = output.links.map(
      ({ source, target }) =>
        `${sliceSpan(output.text, target)}=${sliceSpan(request.text, source)}`,
    );
    return { ...output, pairs: links };
  }

  it('translates, and answers in the order asked', async () => {
    const texts = ['The report was published in 2019.', '', 'The house is small.', ' \u200B\n'];
    const outputs = await engine.translate(texts.map((text) => ({ text })));
    assert.deepEqual(
      outputs.map(({ text }) => text),
      ['Raportul a fost publicat în 2019.', '', 'Casa este mică.', ''],
    );
    assert.ok(outputs.every(({ finished, score }) => finished && score <= 0 && score > -1));
    assert.deepEqual(await engine.translate([]), []);
  });

  for (const beam of [1, 3]) {
    it(`gives a sentence the same text and score in any batch, at beam ${beam}`, async () => {
      const sample = requests.filter((_, index) => index % (7 * beam) === 0);
      const together = await engine.translate(sample, { beam });
      for (const [index, request] of sample.entries()) {
        assert.deepEqual(await engine.translate([request], { beam }), [together[index]]);
      }
    });

    it(`continues a prefix letter for letter, at beam ${beam}`, async () => {
      const house = { text: 'The house is small.' };
      assert.equal(
        (await translate({ ...house, prefix: 'Locuința ' }, beam)).text,
        'Locuința este mică.',
      );
      assert.match(
        (await translate({ ...house, prefix: 'Și  casa' }, beam)).text,
        /^Și {2}casa \S/,
      );
      assert.match(
        (await translate({ ...house, prefix: 'Casa este mi' }, beam)).text,
        /^Casa este mi\p{L}+\.$/u,
      );
    });
  }

  it('scores an unlikely prefix low', async () => {
    const text = 'The house is small.';
    assert.ok(
      (await translate({ text, prefix: 'Pisica' })).score < (await translate({ text })).score - 0.5,
    );
  });

  it('links each target word to its source, also across a change of order', async () => {
    const { text, pairs } = await translate({
      text: '🎉 The woman bought a red car… for her father.',
    });
    assert.equal(pairs.length, text.match(/[\p{L}\uFFFD]+/gu)?.length);
    for (const pair of [
      /^Feme\w+=woman$/i,
      /^cumpărat=bought$/,
      /^ma.ină=car$/,
      /^ro.ie=red$/,
      /^tatăl=father$/,
    ]) {
      assert.ok(
        pairs.some((each) => pair.test(each)),
        `${pair} in ${pairs.join(' ')}`,
      );
    }
  });

  it('tells two uses of one word apart', async () => {
    const text = 'The woman called the doctor, and the doctor thanked the woman.';
    const { links } = await translate({ text });
    const starts = links
      .map(({ source }) => source)
      .filter((span) => sliceSpan(text, span) === 'woman');
    assert.deepEqual([...new Set(starts.map(({ start }) => start))], [4, 56]);
  });

  it('reads control tokens as text', async () => {
    const { text } = await translate({ text: 'Type </s> or <extra_id_0> and close the door.' });
    assert.match(text, /\/s>.*extra_id_0>.*u.a/);
  });

  it('marks what it cannot write', async () => {
    const { text } = await translate({ text: 'I live in Ștefănești.' });
    assert.ok(text.includes(`${UNKNOWN}tefăne`), text);
  });

  it('knows which characters reach the model unchanged', () => {
    assert.deepEqual(
      [...'aZ9ășțî.>€ \t'].filter((each) => !engine.canRead(each)),
      [],
    );
    assert.deepEqual([...'ȘȚĂÂñ{<\\~²▁🎉\uFEFF\uFFFD'].filter(engine.canRead), []);
  });

  it('stops a loop and says so', async () => {
    const output = await translate({ text: 'Yes.', prefix: 'la '.repeat(30) });
    assert.equal(output.finished, false);
  });

  it('refuses an over-long sentence or a bad beam, and goes on', async () => {
    await assert.rejects(translate({ text: 'house '.repeat(600) }), {
      name: 'EngineError',
      message: /600 tokens.*at most 50\d/,
    });
    await assert.rejects(translate({ text: 'x'.repeat(1e6) }), /1000000 characters/);
    for (const beam of [0, 1.5, 17]) {
      await assert.rejects(translate({ text: 'Yes.' }, beam), { name: 'InputError' });
    }
    assert.equal((await translate({ text: 'Yes.' })).text, 'Da.');
  });

  it('lets a short request overtake a long one, which can be cancelled', async () => {
    const controller = new AbortController();
    const many = Array.from({ length: 20 }, () => requests).flat();
    const long = engine.translate(many, { signal: controller.signal });
    assert.equal((await translate({ text: 'Yes.' })).text, 'Da.');
    controller.abort();
    await assert.rejects(long, { name: 'AbortError' });
    assert.equal((await translate({ text: 'Yes.' })).text, 'Da.');
  });
});
