import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Call it in a `describe`. The function it returns names a folder that is new for each test. */
export function freshFolder(): () => string {
  let folder = '';
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'genus inferență '))));
  afterEach(() => rmSync(folder, { recursive: true, force: true }));
  return () => folder;
}
