import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { dirname } from 'node:path';
import { explainDiskError } from '../../../src/inference/store/disk';
import { totalBytes } from '../../../src/inference/store/manifest';
import { COMMIT, startMockProxy, TINY, WEIGHTS, type Loopback } from '../../support/mock-hub';
import { useStoreFixture } from './fixture';

const HEAD = WEIGHTS.subarray(0, 10_000);
const engineError = (message: RegExp) => ({ name: 'EngineError', message });

function stall(_: unknown, response: ServerResponse): void {
  response.writeHead(200, { 'content-length': WEIGHTS.length }).write(HEAD);
}

describe('downloading a model', () => {
  const at = useStoreFixture();
  const leavePart = (bytes: Buffer): void => {
    at.writeModel('home/models/tiny', { 'model.safetensors.part': bytes });
  };

  it('fetches the pinned revision through redirects, and reports progress to the end', async () => {
    const done: number[] = [];
    const model = await at.store().install('tiny', { onProgress: (p) => done.push(p.doneBytes) });
    assert.ok(at.hasWeights());
    assert.ok(existsSync(model.derivedFolder));
    assert.deepEqual(await at.store().find('tiny'), model);
    assert.equal(at.hub.requests[0], `GET /acme/tiny/resolve/${COMMIT}/config.json`);
    assert.deepEqual(
      done,
      done.toSorted((a, b) => a - b),
    );
    assert.deepEqual([done[0], done.at(-1)], [0, totalBytes(TINY.files)]);
  });

  it('uses no network to look, or to install what is there', async () => {
    assert.equal(await at.store().find('tiny'), undefined);
    assert.equal(await at.store().find('acme/other'), undefined);
    await at.store().list();
    assert.deepEqual(at.hub.requests, []);
    await at.store().install('tiny');
    await at.store().install('tiny');
    assert.equal(at.weightDownloads().length, 1);
  });

  it('resumes after a stall', async () => {
    at.hub.faults.push(stall);
    await at.store({ stallMs: 1000 }).install('tiny');
    assert.equal(at.weightDownloads().at(-1), `GET /storage/model.safetensors bytes=10000-`);
    assert.ok(at.hasWeights());
  });

  it('tries again after a dropped connection and a busy server', async () => {
    at.hub.faults.push(
      (request) => request.socket.destroy(),
      (_, response) => response.writeHead(503).end(),
      (_, response) => response.writeHead(429).end(),
    );
    await at.store().install('tiny');
    assert.ok(at.hasWeights());
  });

  it('keeps trying for as long as each attempt brings more', async () => {
    for (let start = 0; start < 8000; start += 1000) {
      at.hub.faults.push((_, response) => {
        response.writeHead(start > 0 ? 206 : 200).end(WEIGHTS.subarray(start, start + 1000));
      });
    }
    await at.store().install('tiny');
    assert.ok(at.hasWeights());
  });

  it('gives up on a server that keeps failing', async () => {
    for (let n = 0; n < 9; n++) at.hub.faults.push((_, response) => response.writeHead(500).end());
    await assert.rejects(at.store().install('tiny'), engineError(/HTTP 500.*resume/));
    assert.equal(await at.store().find('tiny'), undefined);
  });

  it('stops when cancelled, and resumes the next time', async () => {
    at.hub.faults.push(stall);
    const cancel = new AbortController();
    const install = at.store().install('tiny', {
      signal: cancel.signal,
      onProgress: ({ doneBytes }) => doneBytes > HEAD.length && cancel.abort(),
    });
    await assert.rejects(install, { name: 'AbortError' });
    await at.store().install('tiny');
    assert.match(at.weightDownloads()[1] ?? '', /bytes=10000-$/);
    assert.ok(at.hasWeights());
  });

  it('starts over if the server ignores the range', async () => {
    leavePart(HEAD);
    at.hub.faults.push((_, response) => response.end(WEIGHTS));
    await at.store().install('tiny');
    assert.equal(at.weightDownloads().length, 1);
    assert.ok(at.hasWeights());
  });

  for (const length of [500, WEIGHTS.length, WEIGHTS.length + 1]) {
    it(`starts over if an earlier run left ${length} wrong bytes`, async () => {
      leavePart(Buffer.alloc(length));
      await at.store().install('tiny');
      assert.ok(at.hasWeights());
    });
  }

  for (const [what, body] of [
    ['other bytes', Buffer.alloc(WEIGHTS.length)],
    ['a sign-in page', Buffer.from('<html>Sign in</html>')],
  ] as const) {
    it(`refuses ${what} in place of the weights`, async () => {
      at.hub.files['model.safetensors'] = body;
      await assert.rejects(at.store().install('tiny'), engineError(/does not match its checksum/));
      assert.ok(!existsSync(at.weightsPath()) && !existsSync(`${at.weightsPath()}.part`));
    });
  }

  it('names a loop of redirects', async () => {
    for (let n = 0; n < 20; n++) {
      at.hub.faults.push(({ url }, response) => response.writeHead(307, { location: url }).end());
    }
    await assert.rejects(at.store().install('tiny'), engineError(/redirects in a loop/));
  });

  for (const location of ['http://', 'file:///model.safetensors']) {
    it(`follows no redirect to ${location}`, async () => {
      at.hub.faults.push((_, response) => response.writeHead(302, { location }).end());
      await assert.rejects(at.store().install('tiny'), engineError(/to no web address.*proxy/));
    });
  }

  it('refuses a model that the disk cannot hold before fetching any of it', async () => {
    const files = TINY.files.map((file) => ({ ...file, bytes: 2 ** 50 }));
    const store = at.store({ manifest: [{ ...TINY, files }] });
    await assert.rejects(store.install('tiny'), engineError(/needs .* GB, but .*GENUS_HOME/));
    assert.deepEqual(at.hub.requests, []);
  });

  it('explains a disk that fills up, and a store that cannot be written', async () => {
    const full = Object.assign(new Error(), { code: 'ENOSPC', syscall: 'write' });
    assert.match(String(explainDiskError(full, 'home')), /EngineError: .*is full.*resume/);
    writeFileSync(dirname(dirname(dirname(at.weightsPath()))), 'a file, not a folder');
    await assert.rejects(at.store().install('tiny'), engineError(/Cannot use the model store/));
  });

  it('obeys HF_HUB_OFFLINE and checks HF_ENDPOINT', async () => {
    const install = (env: NodeJS.ProcessEnv) => at.store({ env }).install('tiny');
    await assert.rejects(install({ HF_HUB_OFFLINE: '1' }), engineError(/HF_HUB_OFFLINE/));
    await assert.rejects(install({ HF_ENDPOINT: 'no address' }), engineError(/HF_ENDPOINT/));
    assert.deepEqual(at.hub.requests, []);
    await install({ HF_ENDPOINT: `${at.hub.url}/`, HF_HUB_OFFLINE: '0' });
    assert.ok(at.hasWeights());
  });

  it('downloads once for two stores at a time, and tells the second that it waits', async () => {
    let second: Promise<unknown> | undefined;
    at.hub.faults.push((_, response) => {
      second = at.store().install('tiny', {
        onProgress: ({ phase }) =>
          phase === 'waiting' && !response.headersSent && response.end(WEIGHTS),
      });
    });
    assert.deepEqual(await at.store().install('tiny'), await second);
    assert.equal(at.weightDownloads().length, 1);
  });

  describe('by hub id', () => {
    it('pins the commit, checks what the hub promised, and lists the model', async () => {
      await at.store().install('acme/other@v2');
      assert.equal(at.hub.requests[0], 'HEAD /acme/other/resolve/v2/config.json');
      assert.ok(at.hub.requests.includes(`GET /acme/other/resolve/${COMMIT}/config.json`));
      const listed = (await at.store().list()).map((m) => [m.name, m.installed, m.downloadBytes]);
      assert.deepEqual(listed[1], ['acme/other@v2', true, totalBytes(TINY.files)]);
    });

    it('refuses weights that differ from what the hub promised', async () => {
      at.hub.faults.push((_, response) => response.end(Buffer.alloc(WEIGHTS.length)));
      await assert.rejects(at.store().install('acme/other'), engineError(/checksum/));
    });

    it('refuses another architecture before its weights, and keeps nothing', async () => {
      at.hub.files['config.json'] = Buffer.from('{"model_type":"marian"}');
      await assert.rejects(at.store().install('acme/other'), /InputError: .*type "marian"/);
      assert.deepEqual(at.weightDownloads(), []);
      assert.equal((await at.store().list()).length, 1);
    });

    it('names a file that the hub lacks', async () => {
      delete at.hub.files['model.safetensors'];
      const message = /model.safetensors of acme\/other \(HTTP 404\)/;
      await assert.rejects(at.store().install('acme/other'), engineError(message));
    });
  });

  describe('through a proxy', () => {
    let proxy: Loopback;
    beforeEach(async () => (proxy = await startMockProxy(at.hub)));
    afterEach(() => proxy.close());

    for (const name of ['HTTP_PROXY', 'http_proxy', 'ALL_PROXY']) {
      it(`follows ${name}, with a password and no scheme`, async () => {
        await at
          .store({ env: { [name]: `ana:secret@${new URL(proxy.url).host}` } })
          .install('tiny');
        assert.equal(proxy.requests[0], `${new URL(at.hub.url).host} Basic ${btoa('ana:secret')}`);
        assert.ok(at.hasWeights());
      });
    }

    it('takes HTTPS_PROXY for an HTTPS hub', async () => {
      // The mock hub speaks no TLS, so only the tunnel is opened.
      const env = { HTTPS_PROXY: proxy.url, HF_ENDPOINT: at.hub.url.replace('http', 'https') };
      await assert.rejects(at.store({ env }).install('tiny'), engineError(/Cannot download/));
      assert.equal(proxy.requests[0], new URL(at.hub.url).host);
    });

    it('goes direct to a host in NO_PROXY', async () => {
      await at.store({ env: { HTTP_PROXY: proxy.url, NO_PROXY: '127.0.0.1' } }).install('tiny');
      assert.deepEqual(proxy.requests, []);
    });

    it('names a variable that holds no address, without showing its value', async () => {
      const install = at.store({ env: { HTTP_PROXY: 'ana:secret@no address' } }).install('tiny');
      await assert.rejects(install, engineError(/^HTTP_PROXY is not the address of a proxy\.$/));
    });
  });
});
