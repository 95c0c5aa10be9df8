import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { HEAP_LIMIT } from '../../src/host/within-heap';
import { useClient } from './client';
import { ShownPreview } from './shown-preview';

describe('server: text that is no prose', () => {
  const client = useClient();

  it('neither marks nor translates binary data, and says what to do', async () => {
    const data = String.fromCharCode(...Array.from({ length: 4000 }, (_, at) => (at * 7) % 256));
    const preview = new ShownPreview(client(), await client().open(data, undefined, 'plaintext'));
    assert.deepEqual((await preview.editor.marks()).marks, []);
    await preview.open();
    assert.match((await preview.reach('failed')).problem ?? '', /binary data.*Save it as plain/);
    await assert.rejects(preview.export(), /binary data/);
    assert.deepEqual(client().models.asked, []);
  });

  it('refuses a text that would fill its heap, and goes on with the next', async () => {
    const lines = 'a\n'.repeat(HEAP_LIMIT / 1900);
    const { status, problem } = await (await client().open(lines, undefined, 'plaintext')).marks();
    assert.equal(status, 'unreadable');
    assert.match(problem ?? '', /too large: at \d+ MB it needs .* use the command line/);
    assert.equal((await (await client().open('My aunt left.')).marks()).marks.length, 1);
  });

  it('marks and translates around 5 MB of data on one line, and loses none of it', async () => {
    const data = createHash('shake256', { outputLength: 2_500_000 }).digest('hex');
    const line = `Chapter 1 begins with my aunt. ${data} Chapter 2 ends.`;
    const preview = new ShownPreview(client(), await client().open(line, undefined, 'plaintext'));
    assert.equal((await preview.editor.marks()).marks[0]?.gender, 'feminine');
    const { content } = await preview.export();
    assert.match(
      content.replace(data, 'DATA').slice(0, 200),
      /^Capitolul 1 .* DATA Capitolul 2 se încheie\.$/,
    );
    assert.ok(client().models.asked.join('').length < 1000, 'the data is not for the model');
  });
});
