import assert from 'node:assert/strict';
import { chmodSync, cpSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describeOnLinux, nodeWithRoomFor, UNPRIVILEGED } from '../support/faults/confinement';
import { useInstallation } from '../support/faults/installation';
import { WEIGHTS } from '../support/mock-hub';
import { installedModel } from '../support/models';
import { resultOf, useWorkspace } from './workspace';

const LONG = 'It is late.\n\n'.repeat(200);
const COPY = ['--model', 'copy'];

describeOnLinux('genus, on a disk that fails', function () {
  this.timeout(120_000);
  const at = useWorkspace();
  const installation = useInstallation();
  const withRoomFor = (kilobytes: number, ...words: string[]) =>
    resultOf(at.launch(nodeWithRoomFor(kilobytes, at.cli, ...words)));
  beforeEach(() => {
    at.cli = installation().program('cli');
    mkdirSync(at.path('in'));
    at.write('in/long.txt', LONG);
  });

  describe('because it fills up', () => {
    it('keeps an earlier result whole', async () => {
      at.write('out.txt', 'earlier');
      const { status, stderr } = await withRoomFor(
        1,
        'translate',
        'in/long.txt',
        ...COPY,
        '-o',
        'out.txt',
      );
      assert.match(stderr, /^error: Cannot write out\.txt: the disk .*\. Work in/);
      assert.deepEqual([status, at.files()], [2, ['in', 'out.txt']]);
      assert.equal(at.read('out.txt').toString(), 'earlier');
    });

    it('does not pass a cut redirection for a success', async () => {
      const command = nodeWithRoomFor(1, at.cli, 'translate', 'in/long.txt', ...COPY);
      const cut = await resultOf(at.launch(['bash', '-c', '"$@" > out.txt', '-', ...command]));
      assert.match(cut.stderr, /^error: Cannot write the whole result/);
      const full = await at.bash('genus translate in/long.txt --model copy > /dev/full');
      assert.match(full.stderr, /the disk is full\. Free some space/);
      assert.deepEqual([cut.status, full.status], [2, 2]);
    });

    it('names each file of a folder that failed, and does it the next time', async () => {
      at.write('in/short.txt', 'It is late.');
      at.write('in/photo.txt', WEIGHTS);
      const words = ['translate', 'in', ...COPY, '-o', 'out'];
      const { status, stderr } = await withRoomFor(1, ...words);
      assert.match(stderr, /long\.txt: failed\. Cannot write[^]*photo\.txt: failed\..*binary data/);
      assert.deepEqual(
        [status, readdirSync(at.path('out'))],
        [2, ['.genus-folder.jsonl', 'short.txt']],
      );
      assert.match((await at.genus(words)).stderr, /1 file translated, 1 up to date, 1 failed/);
      assert.equal(at.read('out/long.txt').toString(), LONG);
    });

    it('resumes a download where the room ended', async () => {
      const { status, stderr } = await withRoomFor(100, 'models', 'install', 'acme/tiny');
      assert.match(stderr, /is full\. Free some space and try again to resume, or set GENUS_HOME/);
      assert.equal(status, 3);
      assert.equal((await at.genus('models install acme/tiny')).status, 0);
      assert.match(at.hub.requests.at(-1) ?? '', /bytes=102400-$/);
      assert.deepEqual(at.read('.store/models/acme+tiny/model.safetensors'), WEIGHTS);
    });

    it('keeps no part of the weights that it derives', async () => {
      await installation().addModel('t5-small', { withDerived: false });
      at.env.GENUS_HOME = installation().home;
      const words = 'translate in/long.txt --model t5-small --device cpu'.split(' ');
      const { status, stdout, stderr } = await withRoomFor(1000, ...words);
      assert.match(stderr, /^error: .*is full\. Free some space.*GENUS_HOME/m);
      assert.deepEqual([status, stdout, installation().derivedFiles('t5-small')], [3, '', []]);
    });
  });

  describe('because it is read-only', () => {
    const locked: string[] = [];
    const makeReadOnly = (path: string) => {
      chmodSync(path, statSync(path).isFile() ? 0o444 : 0o555);
      locked.push(path);
    };
    const asUser = (words: string) =>
      resultOf(at.launch([process.execPath, at.cli, ...words.split(' ')], '', UNPRIVILEGED));
    beforeEach(() => chmodSync(at.folder, 0o777));
    afterEach(() => locked.splice(0).forEach((path) => chmodSync(path, 0o755)));

    it('reads from there, and says where it cannot write', async () => {
      makeReadOnly(at.path('in'));
      const [beside, folder, elsewhere] = await Promise.all(
        ['in/long.txt -o in/out.txt', 'in -o in/out', 'in -o out'].map((words) =>
          asUser(`translate ${words} --model copy`),
        ),
      );
      for (const result of [beside, folder]) {
        assert.match(
          result?.stderr ?? '',
          /^error: Cannot write in\/out.*denied.*folder of your own/,
        );
      }
      assert.deepEqual([beside?.status, folder?.status, elsewhere?.status], [2, 2, 0]);
      assert.equal(at.read('out/long.txt').toString(), LONG);
    });

    it('says at once that a store can take neither a download nor derived weights', async () => {
      const model = at.path('.store/models/t5-small');
      const filter = (path: string) => !path.endsWith('derived');
      cpSync((await installedModel('t5-small')).folder, model, { recursive: true, filter });
      const weights = join(model, 'derived', 'int8-trained');
      mkdirSync(weights, { recursive: true });
      for (const path of [weights, join(weights, '..'), model, join(model, '..')])
        makeReadOnly(path);
      for (const words of ['models install acme/tiny', 'translate in/long.txt --model t5-small']) {
        const { status, stderr } = await asUser(words);
        assert.match(stderr, /^error: .*permission denied.*set GENUS_HOME/m);
        assert.equal(status, 3);
      }
    });
  });
});
