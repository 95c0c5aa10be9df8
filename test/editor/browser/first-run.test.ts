import assert from 'node:assert/strict';
import { createReadStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { ModelStore } from '../../../src/inference/store';
import { listen } from '../../support/mock-hub';
import { installedModel } from '../../support/models';
import { until } from '../until';
import { actUntil, SOON } from './clicks';
import { untilText, useWorkbench, type Workbench } from './workbench';

/** The steps build on each other, as a new user's would. */
describe('a first run, with no model installed', () => {
  const requests: string[] = [];
  let modelFolder: string;
  let home: string;
  let mirror: Awaited<ReturnType<typeof listen>>;
  let bench: Workbench;
  /** Sends the start of the weights and then keeps the download waiting. */
  const stallingMirror = createServer(({ url = '' }, response) => {
    requests.push(url);
    const file = join(modelFolder, basename(url));
    if (!url.endsWith('.safetensors')) createReadStream(file).pipe(response);
    else createReadStream(file, { end: 20e6 }).pipe(response, { end: false });
  });

  before(async () => {
    modelFolder = (await installedModel('t5-small')).folder;
    home = await mkdtemp(join(tmpdir(), 'genus-home-'));
    mirror = await listen(stallingMirror);
  });
  useWorkbench(
    () => ({
      files: { 'first.md': 'The teacher is tired.\n' },
      settings: { 'genus.model': 't5-base', 'http.noProxy': ['127.0.0.1'] },
      env: { GENUS_HOME: home, HF_ENDPOINT: mirror.url, HF_HUB_OFFLINE: '' },
    }),
    (started) => (bench = started),
  );
  after(async () => {
    await mirror.close();
    await rm(home, { recursive: true, force: true });
  });

  it('marks people, shows the size of each model, and downloads nothing unasked', async () => {
    await bench.translate('first.md');
    await untilText(bench.status, /1 open/);
    await untilText(bench.preview.locator('.notice'), /Download 893 MB.*Download 243 MB/s);
    assert.deepEqual(await bench.preview.locator('.offer b').allInnerTexts(), [
      't5-base',
      't5-small',
    ]);
    await bench.preview.getByRole('button', { name: 'Export' }).click();
    await bench.dialogButton('Download 893 MB').waitFor();
    await bench.dialogButton('Cancel').click();
    assert.deepEqual(requests, []);
  });

  it('shows the progress of a download, which can be cancelled', async () => {
    const download = bench.preview.getByRole('button', { name: 'Download 243 MB: t5-small' });
    await download.click();
    const progress = bench.notification('Downloading t5-small');
    await untilText(progress, /[1-9]\d* MB of 243 MB/);
    await actUntil(
      progress,
      () => progress.getByRole('button', { name: 'Cancel' }).click(SOON),
      'hidden',
    );
    await download.waitFor();
    assert.ok(
      requests.length > 0 && requests.every((url) => url.startsWith('/google-t5/t5-small/')),
    );
  });

  it('imports the small model from a folder, and translates with it', async () => {
    await bench.preview.getByRole('button', { name: 'Import t5-small from a folder' }).click();
    await bench.page.locator('.quick-input-list', { hasText: '..' }).waitFor();
    await bench.page.locator('.quick-input-box input').fill(`${modelFolder}/`);
    await bench.page.locator('.quick-input-list', { hasText: 'derived' }).waitFor();
    await bench.page.getByRole('button', { name: 'Import', exact: true }).click();
    await untilText(bench.target(1), /^Profesorul/);
  });

  it('says which device runs', async () => {
    await bench.preview.getByRole('button', { name: 't5-small · CPU (int8)' }).click();
    await untilText(bench.notification('t5-small runs on CPU'), /\(int8\)\. \w+/);
  });

  it('removes the model after asking', async () => {
    const store = new ModelStore({ env: { GENUS_HOME: home } });
    assert.ok(await store.find('t5-small'));
    await bench.runCommand('Genus: Manage Models');
    await bench.pick('Remove t5-small');
    await bench.dialogButton('Remove').click();
    await until(async () => assert.equal(await store.find('t5-small'), undefined));
  });
});
