import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, getPriority } from 'node:os';
import { join } from 'node:path';
import { mock } from 'node:test';
import { EngineError, InputError } from '../../../src/core/errors';
import { WorkerHost, type HostSettings } from '../../../src/inference/process/worker-host';
import { LONGEST_SILENCE_MS, WorkerHang } from '../../../src/inference/process/worker-process';
import { freshFolder } from '../../support/folders';
import { isRunning, untilEnded } from '../../support/processes';
import type { SampleService } from './support/sample-worker';

describe('the worker host', () => {
  const folder = freshFolder();
  let host: WorkerHost<SampleService>;
  let restarts: string[];
  const create = (settings?: Partial<HostSettings>) => {
    const script = join(__dirname, 'support', 'sample-worker.ts');
    host = new WorkerHost({ script, onRestart: (cause) => restarts.push(cause), ...settings });
  };
  beforeEach(() => {
    restarts = [];
    create();
  });
  afterEach(() => host.dispose());

  it('answers from another process, typed arrays intact', async () => {
    assert.notEqual(await host.call('pid', undefined), process.pid);
    assert.deepEqual(await host.call('echo', Float32Array.of(1.5)), Float32Array.of(1.5));
  });

  it('starts it as plain Node under Electron, with telemetry off', async () => {
    assert.equal(await host.call('environment', 'ELECTRON_RUN_AS_NODE'), '1');
    assert.equal(await host.call('environment', 'ORT_DISABLE_TELEMETRY'), '1');
  });

  it('runs it below normal priority if asked to, also after a restart', async () => {
    const priority = async () => getPriority(await host.call('pid', undefined));
    assert.equal(await priority(), getPriority());
    await host.dispose();
    create({ niceness: constants.priority.PRIORITY_BELOW_NORMAL });
    await host.call('crash', join(folder(), 'crashed'));
    const lowered = Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL);
    assert.equal(await priority(), lowered);
  });

  it('keeps bad input apart from failure, and restarts for neither', async () => {
    await assert.rejects(host.call('fail', true), new InputError('bad input'));
    await assert.rejects(host.call('fail', false), new EngineError('bad luck'));
    assert.deepEqual(restarts, []);
  });

  it('retries every waiting call after a crash, and reports the crash once', async () => {
    const calls = [1, 2].map(() => host.call('crash', join(folder(), 'crashed')));
    assert.deepEqual(await Promise.all(calls), ['survived', 'survived']);
    assert.equal(restarts.length, 1);
    assert.match(restarts[0] ?? '', /inference process died/);
  });

  it('gives up on a call after its second crash, and goes on', async () => {
    await assert.rejects(host.call('crash', undefined), {
      name: 'EngineError',
      message: /died \(SIGKILL\).*twice in a row.*Close other programs/,
    });
    assert.equal(restarts.length, 1);
    assert.ok(isRunning(await host.call('pid', undefined)));
  });

  it('neither retries nor reports an expected crash', async () => {
    const call = host.call('crash', join(folder(), 'crashed'), { mayCrash: true });
    await assert.rejects(call, /died/);
    assert.deepEqual(restarts, []);
  });

  it('names the cause when the process cannot start', async () => {
    create({ script: join(folder(), 'missing.js') });
    await assert.rejects(
      host.call('pid', undefined),
      /cannot be loaded \(exit code 1, Error: Cannot find module.*Install Genus for/,
    );
    assert.deepEqual(restarts, []);
  });

  it('passes a cancellation on', async () => {
    const controller = new AbortController();
    const call = host.call('wait', undefined, { signal: controller.signal });
    await host.call('pid', undefined);
    controller.abort();
    await assert.rejects(call, { name: 'AbortError' });
    await host.call('pid', undefined);
    assert.equal(await host.call('cancelled', undefined), 1);
  });

  it('gives signs of life during a long call', async () => {
    assert.deepEqual(await host.call('nextMessage', undefined), { kind: 'working' });
  });

  it('waits for as long as it hears of the process, and ends one that falls silent', async () => {
    const pid = await host.call('pid', undefined);
    mock.timers.enable({ apis: ['setTimeout'] });
    const hung = assert.rejects(host.call('wait', undefined, { mayHang: true }), WorkerHang);
    try {
      for (let round = 0; round < 3; round++) {
        mock.timers.tick(LONGEST_SILENCE_MS - 1);
        assert.equal(await host.call('pid', undefined), pid);
      }
      mock.timers.tick(LONGEST_SILENCE_MS);
    } finally {
      mock.timers.reset();
    }
    await hung;
    await untilEnded(pid);
  });

  it('ends an idle process quietly, and starts another on demand', async () => {
    create({ idleMs: 10 });
    const first = await host.call('pid', undefined);
    await untilEnded(first);
    assert.notEqual(await host.call('pid', undefined), first);
    assert.deepEqual(restarts, []);
  });

  it('does not wait for a process that its own has left behind', async () => {
    const helper = await host.call('startHelper', undefined);
    assert.ok(helper);
    await host.dispose();
    assert.ok(isRunning(helper));
    process.kill(helper);
  });

  it('fails waiting and later calls once disposed', async () => {
    const waiting = assert.rejects(host.call('wait', undefined), /stopped/);
    const pid = await host.call('pid', undefined);
    await host.dispose();
    await waiting;
    assert.equal(isRunning(pid), false);
    await assert.rejects(host.call('pid', undefined), /stopped/);
  });

  describe('under a parent that never disposes of it', () => {
    const startParent = (...args: string[]) => {
      const script = join(__dirname, 'support', 'forgetful-parent.ts');
      return spawn(process.execPath, ['--require', 'tsx/cjs', script, ...args]);
    };

    it('lets the parent exit', async () => {
      assert.deepEqual(await once(startParent(), 'exit'), [0, null]);
    });

    it('ends when the parent is killed in the middle of a call', async () => {
      const parent = startParent('busy');
      const pid = Number(String(await once(parent.stdout, 'data')));
      assert.ok(isRunning(pid));
      parent.kill('SIGKILL');
      await untilEnded(pid);
    });
  });
});
