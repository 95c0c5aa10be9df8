import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DevicePreference, InstalledModel, RunningEngine } from '../../src/inference/model';
import { startEngine } from '../../src/inference/start-engine';
import { T5Translator } from '../../src/inference/t5/translator';
import { lavapipeDriver, whyNoLavapipe } from '../support/lavapipe';
import { installedModel } from '../support/models';

const obstacle = whyNoLavapipe();
const title = 'WebGPU on software Vulkan';

(obstacle ? describe.skip : describe)(
  obstacle ? `${title} (skipped: ${obstacle})` : title,
  function () {
    this.timeout(600_000);
    const environment = process.env;
    let driver: string;
    let model: InstalledModel;
    let engine: RunningEngine | undefined;

    before(async () => {
      driver = await lavapipeDriver();
      // Not the store's folder, which would remember this driver's defeat.
      const derivedFolder = await mkdtemp(join(tmpdir(), 'genus-webgpu-'));
      model = { ...(await installedModel('t5-small')), derivedFolder };
    });
    afterEach(async () => {
      process.env = environment;
      await engine?.dispose();
    });
    after(() => rm(model.derivedFolder, { recursive: true, force: true }));

    async function start(device: DevicePreference, vulkanDriver: string): Promise<RunningEngine> {
      // Hiding CUDA keeps the result the same on a machine that has it.
      process.env = { ...environment, VK_ICD_FILENAMES: vulkanDriver, CUDA_VISIBLE_DEVICES: '-1' };
      return (engine = await startEngine(model, { device }));
    }

    it('is an error to ask for with no driver', async () => {
      const started = start('gpu', join(model.derivedFolder, 'no-driver.json'));
      await assert.rejects(started, { name: 'EngineError', message: /WebGPU: no GPU found/ });
    });

    it('loses to the CPU under auto, before any float weights are written', async () => {
      const { device } = await start('auto', driver);
      assert.deepEqual([device.provider, device.precision], ['cpu', 'int8']);
      assert.match(device.reason, /WebGPU: a software renderer/);
      assert.equal(existsSync(join(model.derivedFolder, 'fp32')), false);
    });

    // The engine forbids WebGPU to hand any operator to the CPU, so all of this ran as shaders.
    it('translates as the CPU does, with a beam and a prefix', async () => {
      const gpu = await start('gpu', driver);
      assert.deepEqual([gpu.device.provider, gpu.device.precision], ['webgpu', 'fp32']);
      const cpu = await T5Translator.load(model, { provider: 'cpu', precision: 'fp32' });
      const requests = [{ text: 'A red car.' }, { text: 'I am here.', prefix: 'Eu' }];
      const [found, expected] = await Promise.all(
        [gpu, cpu].map(async (each) =>
          (await each.translate(requests, { beam: 2 })).map(({ text, links }) => ({
            text,
            sources: links.map(({ source }) => source),
          })),
        ),
      );
      assert.deepEqual(found, expected);
      assert.equal(found?.[1]?.text, 'Eu sunt aici.');
    });
  },
);
