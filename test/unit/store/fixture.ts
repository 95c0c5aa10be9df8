import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ModelStore, type StoreOptions } from '../../../src/inference/store';
import { startMockHub, TINY, TINY_FILES, WEIGHTS, type MockHub } from '../../support/mock-hub';

/** Gives each test of the suite an empty folder, a hub of its own, and stores that use both. */
export function useStoreFixture() {
  const fixture = {
    folder: '',
    hub: {} as MockHub,
    store: ({ env, ...options }: StoreOptions = {}) =>
      new ModelStore({
        manifest: [TINY],
        retryMs: 1,
        env: { GENUS_HOME: join(fixture.folder, 'home'), HF_ENDPOINT: fixture.hub.url, ...env },
        ...options,
      }),
    weightsPath: () => join(fixture.folder, 'home', 'models', 'tiny', 'model.safetensors'),
    hasWeights: () => readFileSync(fixture.weightsPath()).equals(WEIGHTS),
    weightDownloads: () => fixture.hub.requests.filter((each) => each.startsWith('GET /storage')),
    writeModel(name: string, files = TINY_FILES): string {
      const folder = join(fixture.folder, name);
      mkdirSync(folder, { recursive: true });
      for (const [file, bytes] of Object.entries(files)) writeFileSync(join(folder, file), bytes);
      return folder;
    },
  };
  beforeEach(async () => {
    fixture.folder = mkdtempSync(join(tmpdir(), 'genus-store-'));
    fixture.hub = await startMockHub();
  });
  afterEach(async () => {
    await fixture.hub.close();
    rmSync(fixture.folder, { recursive: true });
  });
  return fixture;
}
