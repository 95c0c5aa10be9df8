import assert from 'node:assert/strict';
import fs from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { storeHome } from '../../../src/inference/store/home';
import { SAFETENSORS_FILES } from '../../../src/inference/store/layouts';
import { MANIFEST } from '../../../src/inference/store/manifest';
import { DEFAULT_SETTINGS } from '../../../src/protocol/settings';
import { COMMIT, TINY, TINY_FILES, WEIGHTS } from '../../support/mock-hub';
import { useStoreFixture } from './fixture';

const ZEROS = Buffer.alloc(WEIGHTS.length);
const LONG_AGO = new Date(2020, 0);

describe('the model store', () => {
  const at = useStoreFixture();

  it('pins every file of every model in the manifest', () => {
    assert.ok(MANIFEST.some(({ name }) => name === DEFAULT_SETTINGS.model));
    for (const { revision, files, purpose } of MANIFEST) {
      assert.match(revision, /^[\da-f]{40}$/);
      assert.match(purpose, /^(translator|classifier)$/);
      assert.deepEqual(
        files.map(({ name }) => name),
        SAFETENSORS_FILES,
      );
      for (const { checksum } of files) assert.match(checksum, /^sha256:[\da-f]{64}$/);
    }
  });

  it("lives in the platform's cache folder unless GENUS_HOME is set", () => {
    const cache = resolve('cache');
    assert.equal(storeHome({}, 'linux'), join(homedir(), '.cache', 'genus'));
    assert.equal(storeHome({ XDG_CACHE_HOME: cache }, 'linux'), join(cache, 'genus'));
    assert.equal(storeHome({}, 'darwin'), join(homedir(), 'Library', 'Caches', 'genus'));
    assert.equal(storeHome({ LOCALAPPDATA: cache }, 'win32'), join(cache, 'genus', 'Cache'));
    assert.equal(storeHome({ GENUS_HOME: '~/models' }, 'darwin'), join(homedir(), 'models'));
  });

  it('knows a pinned model by its hub id, and refuses names that mean nothing', async () => {
    assert.equal((await at.store().status('acme/tiny')).name, 'tiny');
    for (const name of ['', 'huge', 'acme/../../x', 'a/b/c']) {
      await assert.rejects(at.store().find(name), /InputError: Unknown model .*Give tiny/);
    }
    await assert.rejects(at.store().find('./nowhere'), /InputError: .*nowhere does not exist/);
  });

  it('removes a model with all that was derived from it', async () => {
    const { folder } = await at.store().install('tiny');
    assert.equal(await at.store().remove('tiny'), true);
    assert.ok(!fs.existsSync(folder));
    assert.equal(await at.store().remove('tiny'), false);
  });

  it('lists no stray folder as a model', async () => {
    for (const name of ['acme+tiny (copy)', 'acme+tiny.lock', 'notes'])
      at.writeModel(`home/models/${name}`);
    assert.deepEqual(
      (await at.store().list()).map(({ name }) => name),
      ['tiny'],
    );
  });

  it('takes over the lock of a process that was killed', async () => {
    fs.utimesSync(at.writeModel('home/models/tiny.lock', {}), LONG_AGO, LONG_AGO);
    await at.store().install('tiny');
    assert.ok(at.hasWeights());
  });

  it('does not take the files of an older manifest for the model', async () => {
    await at.store().install('tiny');
    const files = TINY.files.map((file) => ({ ...file, checksum: `${file.checksum}0` }));
    assert.equal(await at.store({ manifest: [{ ...TINY, files }] }).find('tiny'), undefined);
  });

  describe('when damaged', () => {
    const damages: [string, RegExp, (path: string) => void][] = [
      ['deleted', /is missing/, (path) => fs.rmSync(path)],
      ['cut short', /has 9 bytes instead of 300000/, (path) => fs.truncateSync(path, 9)],
      ['zeroed', /does not match its checksum/, (path) => fs.writeFileSync(path, ZEROS)],
    ];
    for (const [how, message, damage] of damages) {
      it(`explains weights that were ${how}, and fetches only those again`, async () => {
        const derived = join((await at.store().install('tiny')).derivedFolder, 'weights');
        fs.writeFileSync(derived, 'made from the damaged file');
        damage(at.weightsPath());
        await assert.rejects(at.store().find('tiny'), { name: 'EngineError', message });
        assert.equal((await at.store().list())[0]?.installed, false);
        at.hub.requests.length = 0;
        await at.store().install('tiny');
        assert.ok(at.hub.requests.every((each) => each.endsWith('model.safetensors')));
        assert.ok(at.hasWeights() && !fs.existsSync(derived));
      });
    }

    it('accepts a file that was only touched, and finds silent damage when thorough', async () => {
      const model = await at.store().install('tiny');
      fs.utimesSync(at.weightsPath(), LONG_AGO, LONG_AGO);
      assert.deepEqual(await at.store().find('tiny'), model);
      fs.writeFileSync(at.weightsPath(), ZEROS);
      fs.utimesSync(at.weightsPath(), LONG_AGO, LONG_AGO);
      assert.match((await at.store().list({ thorough: true }))[0]?.damage ?? '', /checksum/);
      await at.store().install('tiny');
      assert.ok(at.hasWeights());
    });

    for (const receipt of ['', 'null', '{"checkedAt":{},"files":[null]}']) {
      it(`mends the receipt ${JSON.stringify(receipt)} without a download`, async () => {
        const { folder } = await at.store().install('tiny');
        fs.writeFileSync(join(folder, 'installed.json'), receipt);
        assert.equal(await at.store().find('tiny'), undefined);
        await at.store().install('tiny');
        assert.equal(at.weightDownloads().length, 1);
      });
    }
  });

  describe('importing', () => {
    it('copies from a folder with no network', async () => {
      const folder = at.writeModel('stick');
      await at.store().install('tiny', { folder });
      await at.store().install('acme/other', { folder });
      fs.rmSync(folder, { recursive: true });
      assert.deepEqual(
        (await at.store().list({ thorough: true })).map((m) => m.installed),
        [true, true],
      );
      assert.deepEqual(at.hub.requests, []);
    });

    for (const depth of [1, 2, 4]) {
      const path = ['hub', 'models--acme--tiny', 'snapshots', COMMIT];
      it(`follows the links of a Hugging Face cache from ${path[depth - 1]}`, async () => {
        at.writeModel('hub/models--acme--tiny/blobs');
        at.writeModel('hub/models--acme--tiny/snapshots/0ld', {
          ...TINY_FILES,
          'model.safetensors': ZEROS,
        });
        const snapshot = at.writeModel(join(...path), {});
        for (const name of SAFETENSORS_FILES)
          fs.symlinkSync(`../../blobs/${name}`, join(snapshot, name));
        await at.store().install('tiny', { folder: join(at.folder, ...path.slice(0, depth)) });
        assert.ok(at.hasWeights() && fs.lstatSync(at.weightsPath()).isFile());
      });
    }

    it('names a file that is missing or of another model', async () => {
      const folder = at.writeModel('stick', { ...TINY_FILES, 'model.safetensors': ZEROS });
      await assert.rejects(
        at.store().install('tiny', { folder }),
        /InputError: .*checksum differs/,
      );
      fs.rmSync(join(folder, 'tokenizer.json'));
      await assert.rejects(at.store().install('tiny', { folder }), /lacks tokenizer.json\./);
      assert.equal(await at.store().find('tiny'), undefined);
    });
  });

  describe("with the user's own folder", () => {
    it('reads it in place, and derives afresh once it changes', async () => {
      const folder = at.writeModel('mine');
      const first = await at.store().find(folder);
      assert.equal(first?.folder, folder);
      assert.deepEqual(await at.store().find(folder), first);
      fs.writeFileSync(join(folder, 'model.safetensors'), 'trained further');
      assert.notEqual((await at.store().find(folder))?.derivedFolder, first.derivedFolder);
      assert.ok(!fs.existsSync(first.derivedFolder));
    });

    it('does not let it stand in for an installed model of the same name', async () => {
      const own = at.writeModel('acme/tuned');
      const installed = await at.store().install('acme/tuned');
      const before = process.cwd();
      process.chdir(at.folder);
      try {
        assert.equal((await at.store().find('acme/tuned'))?.folder, installed.folder);
        assert.equal((await at.store().find('./acme/tuned'))?.folder, fs.realpathSync(own));
      } finally {
        process.chdir(before);
      }
    });

    it('never removes or adds to its files', async () => {
      const folder = at.writeModel('mine');
      await at.store().install(folder);
      assert.equal(await at.store().remove(folder), true);
      assert.deepEqual(fs.readdirSync(folder), SAFETENSORS_FILES.toSorted());
    });
  });
});
