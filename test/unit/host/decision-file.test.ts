import assert from 'node:assert/strict';
import { mkdir, mkdtemp, readdir, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Decision } from '../../../src/core/people/decisions';
import {
  decisionPathOf,
  readDecisionFile,
  updateDecisionFile,
} from '../../../src/host/decision-file';

const readDecisions = async (source: string) => (await readDecisionFile(source)).decisions;
const updateDecisions = (source: string, change: (all: Decision[]) => Decision[]) =>
  updateDecisionFile(source, (file) => ({ ...file, decisions: change(file.decisions) }));

describe('the decision file', () => {
  const stored: Decision = { term: 'café owner', ruling: 'generic' };
  const added: Decision = { term: 'driver', ruling: 'not-a-person' };
  const json = JSON.stringify({ version: 1, decisions: [stored] }, null, 2);
  let folder: string;
  let source: string;
  const add = (decision: Decision) => updateDecisions(source, (all) => [...all, decision]);

  beforeEach(async () => {
    folder = await mkdtemp(join(tmpdir(), 'genus decizii ș '));
    source = join(folder, 'guide.md');
  });
  afterEach(() => rm(folder, { recursive: true }));

  it('belongs to one file, and is there only while it holds something', async () => {
    assert.deepEqual(await readDecisions(source), []);
    await add(added);
    assert.deepEqual(await readdir(folder), ['guide.md.genus.json']);
    assert.deepEqual(await readDecisions(source), [added]);
    assert.deepEqual(await readDecisions(join(folder, 'guide.txt')), []);
    await updateDecisions(source, () => []);
    assert.deepEqual(await readdir(folder), []);
  });

  it('holds voices beside the decisions, and names a wrong one', async () => {
    await updateDecisionFile(source, (file) => ({ ...file, voices: { speaker: 'feminine' } }));
    await add(added);
    await updateDecisions(source, () => []);
    assert.deepEqual((await readDecisionFile(source)).voices, { speaker: 'feminine' });
    await updateDecisionFile(source, (file) => ({ ...file, voices: undefined }));
    assert.deepEqual(await readdir(folder), []);
    await writeFile(decisionPathOf(source), json.replace('{', '{"voices": {"address": "tu"},'));
    await assert.rejects(readDecisionFile(source), /"address" in "voices" must be formal or inf/);
  });

  it('keeps unknown fields when its last decision goes', async () => {
    await writeFile(decisionPathOf(source), json.replace('{', '{"client": "Acme",'));
    await updateDecisions(source, () => []);
    assert.match(await readFile(decisionPathOf(source), 'utf8'), /"client": "Acme"/);
  });

  it('loses none of several updates at once', async () => {
    const terms = ['a', 'b', 'c', 'd', 'e', 'f'];
    await Promise.all(terms.map((term) => add({ term, ruling: 'generic' })));
    assert.deepEqual(
      (await readDecisions(source)).map(({ term }) => term),
      terms,
    );
  });

  it('takes over a lock that a crash left behind', async () => {
    const lock = `${decisionPathOf(source)}.lock`;
    await mkdir(lock);
    await utimes(lock, 0, 0);
    await add(added);
    assert.deepEqual(await readDecisions(source), [added]);
  });

  const saved = {
    'a byte order mark': Buffer.from(`\uFEFF${json}`),
    'UTF-16': Buffer.from(`\uFEFF${json}`, 'utf16le'),
    'a Windows code page': Buffer.from(json, 'latin1'),
  };
  for (const [name, bytes] of Object.entries(saved)) {
    it(`reads and updates a file with ${name}`, async () => {
      await writeFile(decisionPathOf(source), bytes);
      await add(added);
      assert.deepEqual(await readDecisions(source), [stored, added]);
    });
  }

  it('keeps CRLF', async () => {
    await writeFile(decisionPathOf(source), json.replaceAll('\n', '\r\n'));
    await add(added);
    assert.doesNotMatch(await readFile(decisionPathOf(source), 'utf8'), /[^\r]\n/);
  });

  for (const [name, content] of [
    ['damaged', json.slice(0, 40)],
    ['newer', json.replace('1', '2')],
  ] as const) {
    it(`reports a ${name} file and leaves it as it is`, async () => {
      await writeFile(decisionPathOf(source), content);
      const error = { name: 'InputError', message: /guide\.md\.genus\.json.*left as it is/ };
      await assert.rejects(readDecisions(source), error);
      await assert.rejects(add(added), error);
      assert.equal(await readFile(decisionPathOf(source), 'utf8'), content);
      assert.deepEqual(await readdir(folder), ['guide.md.genus.json']);
    });
  }

  it('says why it cannot save', async () => {
    source = join(folder, 'gone', 'guide.md');
    await assert.rejects(add(added), { name: 'InputError', message: /folder does not exist/ });
  });
});
