import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mock } from 'node:test';
import { InputError } from '../../../src/core/errors';
import { loadOnBestDevice } from '../../../src/inference/devices/choose-device';
import type { Gpu } from '../../../src/inference/devices/providers';
import { HostedEngine } from '../../../src/inference/hosted-engine';
import type { DevicePreference } from '../../../src/inference/model';
import { WorkerHost } from '../../../src/inference/process/worker-host';
import { LONGEST_SILENCE_MS } from '../../../src/inference/process/worker-process';
import { threadCount } from '../../../src/inference/runtime/threads';
import type { TranslationService } from '../../../src/inference/service';
import { SMALL_CONFIG } from './support/configs';
import { freshFolder } from '../../support/folders';

describe('choosing a device', () => {
  const folder = freshFolder();
  const path = (...parts: string[]) => join(folder(), ...parts);
  let host: WorkerHost<TranslationService>;
  let restarts: string[];
  const onRestart = (cause: string) => void restarts.push(cause);
  beforeEach(() => {
    restarts = [];
    const script = join(__dirname, 'support', 'mock-gpu-worker.ts');
    host = new WorkerHost({ script, onRestart });
    writeFileSync(path('config.json'), JSON.stringify(SMALL_CONFIG));
  });
  afterEach(() => host.dispose());

  async function start(preference: DevicePreference, providers: string[], name = 'stock') {
    const model = { name, folder: folder(), derivedFolder: path('derived') };
    const gpus = providers.map((provider): Gpu => ({
      label: provider,
      device: { provider, precision: 'fp32' },
    }));
    writeFileSync(path('calls'), '');
    const loaded = await loadOnBestDevice(host, model, preference, gpus);
    return new HostedEngine(host, model, { device: preference, onRestart }, loaded);
  }
  const translationsRun = () => readFileSync(path('calls'), 'utf8').split('\n').filter(Boolean);

  it('tries no GPU when the CPU is asked for', async () => {
    const { device } = await start('cpu', ['good']);
    assert.deepEqual([device.provider, device.precision, translationsRun()], ['cpu', 'int8', []]);
  });

  it('rules out missing, crashing and software GPUs without float weights', async () => {
    const { device } = await start('auto', ['absent', 'crashing', 'software']);
    assert.equal(device.provider, 'cpu');
    assert.match(device.reason, /absent: no GPU found\. crashing: .*died.* software: .*25 times/);
    assert.deepEqual([translationsRun(), restarts], [[], []]);
  });

  it('takes the first GPU that is right and faster, and races it only once', async () => {
    const { device } = await start('auto', ['wrong', 'good'], 'heavy');
    assert.deepEqual([device.provider, device.precision], ['good', 'fp32']);
    assert.match(device.reason, /wrong: it mistranslated/);
    assert.equal((await start('auto', ['wrong', 'good'], 'heavy')).device.provider, 'good');
    assert.deepEqual(translationsRun(), ['good fp32']);
  });

  it('prefers the CPU to a slower GPU, and frees the float weights', async () => {
    const { device } = await start('auto', ['slow']);
    assert.equal(device.provider, 'cpu');
    assert.match(device.reason, /slow: slower than the CPU/);
    assert.equal(existsSync(path('derived', 'fp32', 'weights')), false);
  });

  it('remembers a loss until it is old, or its record is damaged', async () => {
    const record = path('derived', 'devices.json');
    const reason = async () => (await start('auto', ['software'])).device.reason;
    assert.doesNotMatch(await reason(), /tried on/);
    assert.match(await reason(), /tried on/);
    writeFileSync(record, readFileSync(record, 'utf8').replace(/\d{4}(?=-\d\d-)/, '2001'));
    assert.doesNotMatch(await reason(), /tried on/);
    writeFileSync(record, '\0\0\0');
    assert.doesNotMatch(await reason(), /tried on/);
  });

  it('does not blame a GPU for a damaged model', async () => {
    await assert.rejects(start('auto', ['good'], 'damaged'), /cut short/);
    assert.equal(existsSync(path('derived', 'devices.json')), false);
  });

  it('takes even a software GPU when a GPU is asked for', async () => {
    await start('auto', ['software']);
    assert.equal((await start('gpu', ['software'])).device.provider, 'software');
  });

  it('checks a trained model against the weights that the CPU runs anyway', async () => {
    assert.equal((await start('gpu', ['wrong', 'good'], 'tuned')).device.provider, 'good');
    assert.deepEqual(translationsRun(), ['wrong fp32', 'cpu int8', 'cpu int8', 'good fp32']);
  });

  it('turns to full precision only where quantising may explain a difference', async () => {
    assert.equal((await start('gpu', ['good'], 'sensitive')).device.provider, 'good');
    assert.equal(translationsRun().at(-1), 'cpu fp32');
  });

  it('fails when a GPU is asked for and none works', async () => {
    await assert.rejects(start('gpu', ['absent']), {
      name: 'EngineError',
      message: /no GPU found/,
    });
    await assert.rejects(start('gpu', []), /no GPU provider for this platform/);
  });

  it('moves to the CPU when a GPU fails later, but not when the request is at fault', async () => {
    const engine = await start('auto', ['good'], 'heavy');
    await assert.rejects(engine.translate([{ text: 'too long' }]), /too long/);
    assert.equal(engine.device.provider, 'good');
    assert.equal((await engine.translate([{ text: 'too much' }])).length, 1);
    assert.equal(engine.device.provider, 'cpu');
    assert.match(engine.device.reason, /out of memory/);
  });

  for (const text of ['cosmic ray', 'overflow']) {
    it(`throws away the garbage of a GPU that meets "${text}", and shuns it`, async () => {
      const engine = await start('auto', ['good'], 'heavy');
      const outputs = await Promise.all(
        [text, 'next'].map((each) => engine.translate([{ text: each }])),
      );
      for (const [output] of outputs)
        assert.deepEqual([output?.text, output?.score], ['Casa este mică.', 0]);
      assert.equal(engine.device.provider, 'cpu');
      assert.match(restarts.join('\n'), /^good failed.*garbage.*CPU has taken over\.$/);
      assert.match(
        (await start('auto', ['good'], 'heavy')).device.reason,
        /good: it returned garbage/,
      );
    });
  }

  it('gives no garbage from a GPU that was asked for, and starts it afresh', async () => {
    const engine = await start('gpu', ['good']);
    await assert.rejects(engine.translate([{ text: 'cosmic ray' }]), /garbage.*auto or cpu/);
    assert.equal((await engine.translate([{ text: 'next' }]))[0]?.text, 'Casa este mică.');
  });

  function afterLongSilence<Result>(call: () => Result): Result {
    mock.timers.enable({ apis: ['setTimeout'] });
    const result = call();
    mock.timers.tick(LONGEST_SILENCE_MS);
    mock.timers.reset();
    return result;
  }

  it('moves to the CPU when a GPU hangs', async () => {
    const engine = await start('auto', ['good'], 'heavy');
    const [output] = await afterLongSilence(() => engine.translate([{ text: 'deadlock' }]));
    assert.equal(output?.text, 'Casa este mică.');
    assert.match(restarts.join('\n'), /^good failed.*stopped answering.*CPU has taken over\.$/);
  });

  it('says so when a GPU that was asked for hangs, and starts it afresh', async () => {
    const engine = await start('gpu', ['good']);
    const hung = afterLongSilence(() => engine.translate([{ text: 'deadlock' }]));
    await assert.rejects(hung, /stopped answering.*auto or cpu/);
    assert.equal((await engine.translate([{ text: 'next' }]))[0]?.text, 'Casa este mică.');
  });

  it('stays on a GPU that was asked for', async () => {
    const engine = await start('gpu', ['good']);
    await assert.rejects(engine.translate([{ text: 'too much' }]), /out of memory/);
  });

  it('reads a config with a byte order mark, and names one that is missing', async () => {
    writeFileSync(path('config.json'), `\uFEFF${JSON.stringify(SMALL_CONFIG)}\r\n`);
    assert.equal((await start('cpu', [])).device.provider, 'cpu');
    rmSync(path('config.json'));
    await assert.rejects(start('cpu', []), { name: 'EngineError', message: /config\.json/ });
  });
});

describe('the thread count', () => {
  it('follows GENUS_THREADS, up to the processors there are', () => {
    assert.deepEqual([threadCount('3', 16), threadCount('99', 16)], [3, 16]);
  });

  it('leaves half of a large machine free', () => {
    assert.deepEqual(
      [2, 4, 8, 12, 64].map((count) => threadCount('', count)),
      [2, 4, 4, 6, 8],
    );
  });

  it('refuses what is no count', () => {
    for (const text of ['0', '-1', '1.5', 'all'])
      assert.throws(() => threadCount(text), InputError);
  });
});
