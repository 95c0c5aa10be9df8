import assert from 'node:assert/strict';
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
});
