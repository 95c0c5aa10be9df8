import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { applyChanges, queueChange, type EditChange } from '../../../src/core/edits/edit';
import { readNotation, toLabel, writeNotation, type Mark } from '../../../src/core/edits/notation';
import { editPathOf, readEdits, saveEdits } from '../../../src/host/edit-file';

const BASIS = { segment: 's', sentence: 0, source: 'Go.', before: '', after: '' };
const revision = (id: string, second: number) => ({
  id,
  saved: new Date(second * 1000).toISOString(),
});
const change = (id: string, second: number, target?: string, ...seen: [string, number][]) => ({
  ...revision(id, second),
  content: target === undefined ? undefined : { ...BASIS, target },
  replaces: seen.map((each) => revision(...each)),
});
const targetsAfter = (...changes: EditChange[]) =>
  applyChanges([], changes).map(({ target }) => target);

describe('changes to edits', () => {
  it('replace what their author saw, and nothing else', () => {
    const first = change('a', 1, 'unu');
    assert.deepEqual(targetsAfter(first, change('b', 3, 'doi', ['a', 1])), ['doi']);
    assert.deepEqual(targetsAfter(first, change('b', 3, undefined, ['a', 1])), []);
    const unseen = change('a', 2, 'unu!');
    assert.deepEqual(targetsAfter(unseen, change('b', 3, 'doi', ['a', 1])), ['unu!', 'doi']);
    assert.deepEqual(targetsAfter(unseen, change('b', 3, undefined, ['a', 1])), ['unu!']);
  });

  it('do no harm when an old one is sent again', () => {
    assert.deepEqual(targetsAfter(change('a', 2, 'nou'), change('a', 1, 'vechi')), ['nou']);
  });

  it('wait as one, which still replaces what the first did', () => {
    const waiting = new Map<string, EditChange>();
    for (const each of [
      change('b', 2, 'd', ['a', 1]),
      change('b', 4, 'doi'),
      change('b', 3, 'do'),
    ]) {
      queueChange(waiting, each);
    }
    assert.deepEqual(targetsAfter(change('a', 1, 'unu'), ...waiting.values()), ['doi']);
  });
});

describe('the notation of an edit', () => {
  it('reads back any text among any marks', () => {
    const text = fc.string({ unit: fc.constantFrom(...'⟦⟧1=:/a \n'), minLength: 1 });
    const mark = fc
      .tuple(fc.constantFrom('atom', 'open', 'close'), fc.nat(99), text)
      .map(([kind, number, label]): Mark => {
        return { kind, number, label: kind === 'close' ? '' : toLabel(label) };
      });
    const pieces = fc
      .array(fc.tuple(fc.option(text), mark))
      .chain((pairs) =>
        fc.option(text).map((last) => [...pairs.flat(), last].filter((each) => each !== null)),
      );
    const property = fc.property(pieces, (all) => {
      assert.deepEqual(readNotation(writeNotation(all)), all);
    });
    fc.assert(property, { seed: 6 });
  });
});

describe('the edits file', () => {
  let folder: string;
  let source: string;
  let path: string;
  const targets = async () => (await readEdits(source, 'ro')).map(({ target }) => target);

  beforeEach(async () => {
    folder = await mkdtemp(join(tmpdir(), 'genus-edits-'));
    source = join(folder, 'ghid ș.md');
    path = editPathOf(source, 'ro');
  });
  afterEach(() => rm(folder, { recursive: true }));

  it('is one a language, and goes when its last edit does', async () => {
    await saveEdits(source, 'ro', [change('a', 1, 'Du-te.')]);
    assert.ok(existsSync(join(folder, 'ghid ș.md.ro.genus.json')));
    assert.deepEqual([await targets(), await readEdits(source, 'hi')], [['Du-te.'], []]);
    await saveEdits(source, 'ro', [change('a', 2)]);
    assert.ok(!existsSync(path));
  });

  it('loses nothing to writers at once', async () => {
    const ids = [...'abcdef'];
    await Promise.all(ids.map((id) => saveEdits(source, 'ro', [change(id, 1, id)])));
    assert.deepEqual(await targets(), ids);
  });

  it('reads as another editor saved it, and keeps fields that it does not know', async () => {
    const edit = { ...revision('a', 1), ...BASIS, target: 'Șezi.', reviewer: 'x' };
    const json = JSON.stringify({ version: 1, client: 'y', edits: [edit] }, null, 4);
    await writeFile(
      path,
      iconv.encode(json.replaceAll('\n', '\r\n'), 'utf-16le', { addBOM: true }),
    );
    await saveEdits(source, 'ro', [change('b', 2, 'Du-te.')]);
    assert.deepEqual(await targets(), ['Șezi.', 'Du-te.']);
    assert.match(await readFile(path, 'utf8'), /"client": "y",\r\n.*"reviewer": "x"/s);
  });

  const good = { ...revision('a', 1), ...BASIS, target: '' };
  const holding = (...edits: object[]) => JSON.stringify({ version: 1, edits });
  for (const [what, content, message] of [
    ['cut short', '{"version": 1, "edits": [{"id', /not valid JSON/],
    ['in conflict', '{\n<<<<<<< HEAD\n}', /merge conflict/],
    ['newer', '{"version": 2, "edits": []}', /version 2.*update Genus/],
    ['without a target', holding({ ...good, target: 1 }), /"target" of edit 1 must be text/],
    [
      'with an endless number',
      holding({ ...good, lookalike: 1 }).replace('like":1', 'like":1e999'),
      /"lookalike"/,
    ],
    ['with one id twice', holding(good, good), /edit 2 has the "id"/],
  ] as const) {
    it(`is reported and left untouched when ${what}`, async () => {
      await writeFile(path, content);
      await assert.rejects(readEdits(source, 'ro'), message);
      await assert.rejects(saveEdits(source, 'ro', [change('b', 1, 'x')]), /left as it is/);
      assert.equal(await readFile(path, 'utf8'), content);
    });
  }
});
