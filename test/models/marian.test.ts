import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sliceSpan } from '../../src/core/text/span';
import { meanScore, Search, type SearchTask } from '../../src/inference/decoding/search';
import { idsOf } from '../../src/inference/decoding/sentence-task';
import { CPU } from '../../src/inference/devices/providers';
import { targetOf } from '../../src/inference/languages';
import { runSearches } from '../../src/inference/marian/decoding';
import { loadNetwork, type Network } from '../../src/inference/marian/network';
import { MarianTokenizer } from '../../src/inference/marian/tokenizer';
import { MarianTranslator } from '../../src/inference/marian/translator';
import type { InstalledModel, RunningEngine } from '../../src/inference/model';
import { startEngine } from '../../src/inference/start-engine';
import { lavapipeDriver, whyNoLavapipe } from '../support/lavapipe';
import { RANDOM_MARIAN, TOY_MARIAN } from '../support/marian';
import { readReference, type ReferenceRow } from '../support/t5-reference';
import { translateMarkdown } from '../support/translate';

/** `training/marian/fixtures.py` writes these: greedy, with and without a forced prefix. */
const ROWS = readReference(`${RANDOM_MARIAN}.jsonl`) as (ReferenceRow & {
  score: number;
  prefixed: number[];
})[];
const PREFIX = 'मैं कल';
const TOKENS = 24;
const STRETCH = 8;
const FULL = { ...CPU, precision: 'fp32' } as const;

describe('Marian', function () {
  this.timeout(300_000);
  let scratch: string;
  const modelIn = (folder: string, language = 'hi'): InstalledModel => ({
    ...{ name: 'tiny', folder, language },
    derivedFolder: join(scratch, 'derived'),
  });
  const copyOf = (folder: string) => {
    const copy = mkdtempSync(join(scratch, 'model'));
    cpSync(folder, copy, { recursive: true });
    return copy;
  };
  before(() => (scratch = mkdtempSync(join(tmpdir(), 'genus marian ș '))));
  after(() => rmSync(scratch, { recursive: true }));

  describe('with random weights, against Python', () => {
    let tokenizer: MarianTokenizer;
    let network: Network;
    before(async () => {
      tokenizer = await MarianTokenizer.load(modelIn(RANDOM_MARIAN));
      network = await loadNetwork(modelIn(RANDOM_MARIAN), FULL);
    });

    async function search(tasks: (Pick<SearchTask, 'source'> & Partial<SearchTask>)[], width = 1) {
      const allows = (token: number) => tokenizer.isWritable(token);
      const searches = tasks.map(
        (task) =>
          new Search({ prefix: [], allows, end: tokenizer.end, maxLength: TOKENS, ...task }, width),
      );
      await runSearches(network, searches, { width, heads: [] });
      return searches.map(({ best }) => ({
        tokens: best.steps.map(({ token }) => token),
        score: meanScore(best),
      }));
    }
    const writing = (source: number[], target: number[] = []): SearchTask => ({
      ...{ source, prefix: target.slice(0, -1), end: tokenizer.end, maxLength: 1 },
      allows: (token) => token === target.at(-1),
    });
    /** In stretches too short to count as a loop, which Genus would stop and Python would not. */
    async function writeAll(prefix: number[]): Promise<number[][]> {
      const written = ROWS.map(() => prefix);
      for (let done = 0; done < TOKENS; done += STRETCH) {
        const open = ROWS.flatMap(({ source }, at) =>
          written[at]?.at(-1) === tokenizer.end ? [] : { at, source, prefix: written[at] },
        );
        const found = await search(open.map((task) => ({ ...task, maxLength: STRETCH })));
        open.forEach(({ at }, index) => (written[at] = found[index]?.tokens ?? []));
      }
      return written;
    }

    it('reads the same tokens, after the same language code', () => {
      // The fixture has no table for NFKC, which a real model and Genus apply.
      for (const { text, source } of ROWS.filter(({ text }) => text === text.normalize('NFKC'))) {
        const tokens = [
          ...tokenizer.prompt,
          ...idsOf(tokenizer.source.encode(text)),
          tokenizer.end,
        ];
        assert.deepEqual(tokens, source, text);
      }
    });

    it('lets no text spell a control token or a language code', () => {
      const tokens = idsOf(tokenizer.source.encode('>>mar<< a </s> <pad> >>hin<<'));
      assert.ok(tokens.every((id) => id !== tokenizer.end && tokenizer.isWritable(id)));
    });

    it('writes the same tokens, in one batch of unequal lengths', async () => {
      const expected = ROWS.map(({ target }) => target);
      assert.deepEqual(await writeAll([]), expected);
    });

    it("goes on alike after a prefix in the target's own pieces", async () => {
      const expected = ROWS.map(({ prefixed }) => prefixed);
      assert.deepEqual(await writeAll(idsOf(tokenizer.target.encode(PREFIX))), expected);
    });

    it('gives the same probabilities', async () => {
      const found = await search(ROWS.map(({ source, target }) => writing(source, target)));
      const errors = ROWS.map(({ score }, at) => Math.abs(score - (found[at]?.score ?? NaN)));
      assert.ok(Math.max(...errors) < 1e-3, errors.join());
    });

    it('keeps each hypothesis of a beam with its own past', async () => {
      const rows = ROWS.slice(0, 8);
      const wide = await search(rows, 4);
      const forced = rows.map(({ source }, at) => writing(source, wide[at]?.tokens));
      for (const [at, task] of forced.entries()) {
        const [alone] = await search([task]);
        assert.ok(Math.abs((alone?.score ?? NaN) - (wide[at]?.score ?? NaN)) < 1e-3);
      }
      assert.notDeepEqual(wide, await search(rows));
    });

    it('gives no links, since no head aligns, and nothing that depends on the batch', async () => {
      const quantised = await MarianTranslator.load(modelIn(RANDOM_MARIAN), CPU);
      const outputs = await quantised.translate(ROWS.slice(0, 6));
      assert.deepEqual(await quantised.translate(ROWS.slice(3, 4)), [outputs[3]]);
      assert.ok(outputs.every(({ text, links }) => text !== '' && links.length === 0));
      await assert.rejects(quantised.translate([{ text: 'a '.repeat(300) }]), /at most 254 tokens/);
    });
  });

  describe('as a toy that knows a few sentences', () => {
    let engine: RunningEngine;
    before(async () => {
      engine = await startEngine(modelIn(TOY_MARIAN), { device: 'auto', target: targetOf('ro') });
    });
    after(() => engine.dispose());

    it('says why it runs on the CPU', () => {
      assert.equal(engine.device.precision, 'int8');
      assert.match(engine.device.reason, /quantised.*\+full/);
    });

    it('translates, greedily and with a beam, and gives nothing for nothing', async () => {
      for (const beam of [1, 4]) {
        const requests = ['The tall woman sings.', ' ', 'The man left.'].map((text) => ({ text }));
        const outputs = await engine.translate(requests, { beam });
        assert.deepEqual(
          outputs.map(({ text, finished }) => finished && text),
          ['Femeia înaltă cântă.', '', 'Bărbatul a plecat.'],
        );
      }
    });

    it('links words by the heads that it finds to align', async () => {
      const text = 'Send the letter to the office before Friday.';
      const [output] = await engine.translate([{ text }]);
      const pairs = output?.links.map(({ source, target }) => [
        sliceSpan(text, source),
        sliceSpan(output.text, target),
      ]);
      assert.deepEqual(
        pairs,
        text.match(/\w+/g)?.map((word) => [word, word]),
      );
    });

    it('is steered by a stand-in, and checked', async () => {
      const source = 'The <tgF>teacher</tgF> is tired.';
      const raw = await translateMarkdown(engine, source, { raw: true });
      assert.equal(raw.text, 'Profesorul este obosit.');
      assert.deepEqual(await translateMarkdown(engine, source), {
        text: 'Profesoara este obosită.',
        flags: [],
        people: ['Profesoara:feminine'],
      });
    });
  });

  describe('from a folder', () => {
    it("runs Optimum's own layout, with full weights only", async () => {
      const folder = copyOf(RANDOM_MARIAN);
      for (const file of ['encoder_model.onnx', 'decoder_model_merged.onnx']) {
        renameSync(join(folder, 'onnx', file), join(folder, file));
      }
      rmSync(join(folder, 'onnx'), { recursive: true });
      const engine = await startEngine(modelIn(folder), { device: 'cpu' });
      await engine.dispose();
      assert.equal(engine.device.precision, 'fp32');
    });

    it('is refused for another language, and on a GPU if it is quantised', async () => {
      await assert.rejects(
        startEngine(modelIn(TOY_MARIAN), { device: 'cpu', target: targetOf('hi') }),
        {
          name: 'InputError',
          message: 'The model tiny translates into Romanian, not Hindi.',
        },
      );
      await assert.rejects(startEngine(modelIn(TOY_MARIAN), { device: 'gpu' }), /full weights/);
    });

    it('names a file that is cut short', async () => {
      for (const file of ['source.spm', 'vocab.json', 'onnx/decoder_model_merged_quantized.onnx']) {
        const path = join(copyOf(TOY_MARIAN), file);
        writeFileSync(path, readFileSync(path).subarray(0, 1001));
        await assert.rejects(MarianTranslator.load(modelIn(path.slice(0, -file.length)), CPU), {
          name: 'EngineError',
          message: new RegExp(`Cannot (read|load) .*${file.slice(-10)}`),
        });
      }
    });

    (whyNoLavapipe() ? it.skip : it)('passes its trial on WebGPU', async () => {
      const environment = process.env;
      const driver = await lavapipeDriver();
      process.env = { ...environment, VK_ICD_FILENAMES: driver, CUDA_VISIBLE_DEVICES: '-1' };
      const engine = await startEngine(modelIn(RANDOM_MARIAN), { device: 'gpu' }).finally(
        () => (process.env = environment),
      );
      await engine.dispose();
      assert.equal(engine.device.provider, 'webgpu');
    });
  });
});
