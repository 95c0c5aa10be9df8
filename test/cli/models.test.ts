import assert from 'node:assert/strict';
import { existsSync, mkdirSync, truncateSync } from 'node:fs';
import { TINY_FILES, WEIGHTS } from '../support/mock-hub';
import { itOnLinux, resultOf, useWorkspace } from './workspace';

const STORED_WEIGHTS = '.store/models/acme+tiny/model.safetensors';

describe('genus models', function () {
  this.timeout(60_000);
  const at = useWorkspace();

  it('installs, lists and removes a model', async () => {
    const install = await at.genus('models install acme/tiny');
    assert.match(install.stderr, /^Downloading acme\/tiny \(301 kB\) into .*\n$/);
    assert.equal(install.status, 0);
    const { stdout } = await at.genus('models list');
    assert.match(stdout, /^t5-base +not installed +893 MB +Apache-2.0 .*\(default\)$/m);
    assert.match(stdout, /^acme\/tiny +installed +301 kB/m);
    assert.equal((await at.genus('models remove acme/tiny t5-bsae')).status, 2);
    assert.ok(existsSync(at.path(STORED_WEIGHTS)));
    assert.equal((await at.genus('models remove acme/tiny')).status, 0);
    const listed = JSON.parse((await at.genus('models list --json')).stdout) as { name: string }[];
    assert.deepEqual(
      listed.map(({ name }) => name),
      ['t5-base', 't5-small', 'classifier', 'Xenova/opus-mt-en-ro', 'Xenova/opus-mt-en-hi'],
    );
  });

  it('says the size of the default model first, and exits with 3 if the hub lacks it', async () => {
    const { status, stderr } = await at.genus('models install');
    assert.match(
      stderr,
      /^Downloading t5-base \(893 MB, Apache-2.0 licence\).*\nerror: .*HTTP 404/,
    );
    assert.equal(status, 3);
  });

  it('imports from a folder', async () => {
    mkdirSync(at.path('stick'));
    for (const [name, bytes] of Object.entries(TINY_FILES)) at.write(`stick/${name}`, bytes);
    assert.equal((await at.genus('models install acme/tiny --from stick')).status, 0);
    assert.deepEqual(at.read(STORED_WEIGHTS), WEIGHTS);
    assert.equal((await at.genus('models install t5-small --from stick')).status, 2);
    assert.deepEqual(at.hub.requests, []);
  });

  it('lets two processes install at once, with one download', async () => {
    let second: ReturnType<typeof at.genus> | undefined;
    at.hub.faults.push((_, response) => {
      const child = at.start('models install acme/tiny');
      second = resultOf(child);
      child.stderr.once('readable', () => response.end(WEIGHTS));
    });
    assert.equal((await at.genus('models install acme/tiny')).status, 0);
    assert.match((await second)?.stderr ?? '', /^Waiting: another process/);
    assert.equal((await second)?.status, 0);
    assert.equal(at.hub.requests.filter((each) => each.startsWith('GET /storage')).length, 1);
  });

  it('gives the command for a missing model, and downloads nothing unasked', async () => {
    const { status, stdout, stderr } = await at.genus('translate -', 'y\n');
    assert.match(
      stderr,
      /t5-base \(893 MB\) is not installed\. Run: genus models install t5-base\n$/,
    );
    assert.deepEqual([status, stdout, at.hub.requests], [3, '', []]);
  });

  itOnLinux('asks on a terminal, and downloads only after a yes', async () => {
    at.write('a.txt', 'Hello.');
    for (const answer of ['\n', 'no\n', '\u0004']) {
      const { status, stdout } = await at.onTerminal('genus translate a.txt', answer);
      assert.match(stdout, /\(893 MB\).*Download it now\? \[y\/N\]/);
      assert.deepEqual([status, at.hub.requests], [3, []]);
    }
    const { stdout } = await at.onTerminal('genus translate a.txt --model acme/tiny', 'y\n');
    assert.match(stdout, /\d+% 0 kB of 301 kB/);
    assert.deepEqual(at.read(STORED_WEIGHTS), WEIGHTS);
  });

  it('explains a damaged model, and mends it when installing again', async () => {
    await at.genus('models install acme/tiny');
    truncateSync(at.path(STORED_WEIGHTS), 5);
    for (const words of ['translate - --model acme/tiny', 'doctor']) {
      const { status, stderr } = await at.genus(words, 'Hello.');
      assert.match(stderr, /damaged: .*5 bytes.*genus models install acme\/tiny/);
      assert.equal(status, 3);
    }
    await at.genus('models install acme/tiny');
    assert.deepEqual(at.read(STORED_WEIGHTS), WEIGHTS);
  });

  it('exits with 3 when the engine cannot load a model', async () => {
    await at.genus('models install acme/tiny');
    const { status, stderr } = await at.genus('translate - --model acme/tiny -o out.txt', 'Hello.');
    assert.doesNotMatch(stderr, /fault in Genus/);
    assert.deepEqual([status, at.files()], [3, []]);
  });

  it('has the doctor say what is missing, and no password', async () => {
    at.env.HTTPS_PROXY = at.hub.url.replace('//', '//ana:secret@');
    const { status, stdout } = await at.genus('doctor');
    assert.match(stdout, /HTTPS_PROXY[^]*Marking works.*genus models install t5-base/);
    assert.doesNotMatch(stdout, /secret/);
    assert.equal(status, 0);
  });
});
