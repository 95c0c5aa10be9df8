import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { TRIAL_SENTENCES } from '../../src/inference/devices/trial';
import { readModelJson } from '../../src/inference/model-files';
import { architectureOf } from '../../src/inference/t5/architecture';
import { batchByLength } from '../../src/inference/decoding/batches';
import { Decoding } from '../../src/inference/t5/decoding';
import { loadNetwork, type Network } from '../../src/inference/t5/network';
import { meanScore, Search } from '../../src/inference/decoding/search';
import { Sentence } from '../../src/inference/t5/sentence';
import { T5Tokenizer } from '../../src/inference/t5/tokenizer';
import { installedModel } from '../support/models';
import { readReference } from '../support/t5-reference';

// To check another model, name it and a file that training/graphs/reference.py wrote for it.
const { GENUS_PARITY_MODEL = 't5-small', GENUS_PARITY_FILE } = process.env;

describe(`${GENUS_PARITY_MODEL} at full precision`, function () {
  this.timeout(300_000);
  const reference = readReference(GENUS_PARITY_FILE);
  let tokenizer: T5Tokenizer;
  let network: Network;
  let decoding: Decoding;

  before(async () => {
    const model = await installedModel(GENUS_PARITY_MODEL);
    const architecture = architectureOf(model.name, await readModelJson(model, 'config.json'));
    tokenizer = new T5Tokenizer(await readModelJson(model, 'tokenizer.json'));
    network = await loadNetwork(model, architecture, { provider: 'cpu', precision: 'fp32' });
    decoding = new Decoding(network);
  });
  after(() => Promise.all([network.encoder.release(), network.decoder.release()]));

  async function decode(searches: Search[], width = 1): Promise<number[][]> {
    for (const batch of batchByLength(searches, ({ task }) => task.source.length, width)) {
      await decoding.run(batch);
    }
    return searches.map(({ best }) => best.steps.map(({ token }) => token));
  }
  const searchFor = (text: string, width = 1) =>
    new Search(new Sentence(tokenizer, { text }), width);

  it('reads the same tokens as Python', () => {
    assert.equal(reference.length, 100);
    for (const { text, source } of reference) {
      assert.deepEqual(new Sentence(tokenizer, { text }).source, source, text);
    }
  });

  it('writes the same tokens as Python', async () => {
    const targets = await decode(reference.map(({ text }) => searchFor(text)));
    reference.forEach(({ text, target }, index) => assert.deepEqual(targets[index], target, text));
  });

  it('gives the translations that a GPU must reproduce', async () => {
    const targets = await decode(TRIAL_SENTENCES.map((text) => searchFor(text)));
    const texts = targets.map((ids) => tokenizer.decode('', ids).text);
    assert.deepEqual(texts, network.architecture.trialTranslations);
  });

  it('scores a beam result as if it had been decoded alone', async () => {
    const beams = reference.slice(70, 78).map(({ text }) => searchFor(text, 4));
    const targets = await decode(beams, 4);
    const replays = beams.map(({ task }, index) => {
      const prefix = targets[index] ?? [];
      return { beam: beams[index], alone: new Search({ ...task, prefix, allows: () => true }, 1) };
    });
    await decode(replays.map(({ alone }) => alone));
    assert.ok(beams.some(({ best }) => best.steps.some(({ lane }) => lane > 0)));
    for (const { beam, alone } of replays) {
      assert.ok(beam && Math.abs(meanScore(beam.best) - meanScore(alone.best)) < 1e-4);
    }
  });

  it('chooses the same words whether it reads the certain tokens at once or one by one', async () => {
    const text = 'The tired doctor, who had worked in the hospital all night long, was very happy.';
    const wording =
      'Medicul obosita|obosit, care lucrase în spital toată noaptea și apoi toată dimineața,' +
      ' era foarte fericită.|fericit.';
    const choices = wording.split(' ').map((slot) => slot.split('|'));
    const task = new Sentence(tokenizer, { text, choices });
    const leaping = new Search(task, 1);
    const stepping = new Search({ ...task, allows: () => true, foresee: undefined }, 1);
    const runs = mock.method(network.decoder, 'run');
    const [atOnce = []] = await decode([leaping]);
    const leaps = runs.mock.callCount();
    runs.mock.restore();
    assert.deepEqual([atOnce], await decode([stepping]));
    assert.match(tokenizer.decode('', atOnce).text, /^Medicul obosit, .* fericit\.$/);
    assert.ok(Math.abs(meanScore(leaping.best) - meanScore(stepping.best)) < 1e-4);
    assert.ok(leaps < atOnce.length / 3, `${leaps} runs for ${atOnce.length} tokens`);
  });

  it('writes the same tokens with any draft, and in fewer runs with a near one', async () => {
    const some = reference.slice(60, 72);
    const near = ({ target }: (typeof some)[number]) =>
      tokenizer.decode('', target).text.replace(/ \S+ /, ' altceva ');
    const unrelated = () => 'Casa este mică, iar copiii sunt la școală.';
    const runs = mock.method(network.decoder, 'run');
    const counts = [];
    for (const draftOf of [() => undefined, near, unrelated]) {
      runs.mock.resetCalls();
      const tasks = some.map((each) => new Sentence(tokenizer, { ...each, draft: draftOf(each) }));
      const targets = await decode(tasks.map((task) => new Search(task, 1)));
      assert.deepEqual(
        targets,
        some.map(({ target }) => target),
      );
      counts.push(runs.mock.callCount());
    }
    runs.mock.restore();
    const [plain = 0, drafted = 0] = counts;
    assert.ok(drafted < plain / 2, `${drafted} runs against ${plain}`);
  });

  it('takes no further step once cancelled', async () => {
    const controller = new AbortController();
    const allows = (_: number, position: number): boolean => {
      if (position === 2) controller.abort();
      return true;
    };
    const search = new Search({ ...searchFor(reference[50]?.text ?? '').task, allows }, 1);
    await assert.rejects(decoding.run([search], controller.signal), {
      name: 'AbortError',
    });
    assert.equal(search.live[0]?.steps.length, 3);
  });
});
