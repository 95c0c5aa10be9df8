import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isKept } from '../../src/protocol/kept-rows';
import { ClosePreview, PreviewVisible } from '../../src/protocol/preview';
import { until, useClient } from './client';
import { ShownPreview, textOf } from './shown-preview';

const chapters = (count: number) =>
  Array.from({ length: count }, (_, index) => `Chapter ${index} begins.`).join('\n\n');

const STORY = `# The teacher

The teacher came in. A nurse followed *the driver*.

- The pilot waved.
- The pilot waved.

The doctor left.
I am tired.`;

const TYPED = ['\n', '\n\n', '# ', '> ', 'She smiled. ', '<tgF>cook</tgF> ', ''];

describe('server: updates of a preview', () => {
  const client = useClient();
  const open = async (text: string) => {
    const preview = new ShownPreview(client(), await client().open(text));
    await preview.open();
    return preview;
  };

  it('sends only the rows that an edit has touched', async () => {
    const preview = await open(chapters(40));
    await preview.reach('done');
    await preview.editor.replace('Chapter 20 begins.', '\n\nChapter 20 ends.');
    await preview.reach('done');
    const sent = client().previews.findLast(({ rows }) => rows)?.rows ?? [];
    assert.deepEqual(
      sent.map((each) => (isKept(each) ? each : textOf(each.source))),
      [
        { from: 0, count: 19, linesDown: 0 },
        'Chapter 19 begins.',
        'Chapter 20 ends.',
        'Chapter 21 begins.',
        { from: 22, count: 18, linesDown: 2 },
      ],
    );
    assert.deepEqual(preview.rows[39]?.range, preview.editor.rangeOf('Chapter 39 begins.'));
  });

  it('leaves the client with the rows of a preview that is opened afresh', async () => {
    await client().configure({ model: 'copy' });
    const preview = await open(STORY);
    const { editor } = preview;
    const edits = fc.tuple(fc.nat(100), fc.nat(3), fc.constantFrom(...TYPED));
    for (const [place, words, newText] of fc.sample(edits, { seed: 5, numRuns: 20 })) {
      await preview.reach('done');
      const starts = Array.from(editor.text.matchAll(/(?<!\S)\S/g), ({ index }) => index);
      const at = (word: number) => editor.document.positionAt(starts[word] ?? editor.text.length);
      const first = place % starts.length;
      await editor.apply([{ range: { start: at(first), end: at(first + words) }, newText }]);
      await preview.reach('done');
      const updated = preview.rows;
      await client().connection.sendNotification(ClosePreview, { uri: editor.uri });
      client().previews.length = 0;
      await preview.open();
      await preview.reach('done');
      assert.deepEqual(updated, preview.rows);
    }
  });

  it('names the speakers whose gender it asks for', async () => {
    const cue = 'WEBVTT\n\n00:01.000 --> 00:04.000\n<v Boon>I am tired.\n';
    const preview = new ShownPreview(client(), await client().open(cue, 'untitled:talk.vtt'));
    await preview.open();
    const { unset, unsetSpeakers } = await preview.reach('done');
    assert.deepEqual([unset, unsetSpeakers], [['speaker'], ['Boon']]);
  });

  it('says when the source is not English', async () => {
    await client().configure({ model: 'copy' });
    const german = 'Die Datei wurde nicht gespeichert, weil der Ordner schreibgeschützt ist. ';
    const { notices } = await (await open(german.repeat(5))).reach('done');
    assert.match(notices?.join() ?? '', /does not look like English/);
    assert.deepEqual((await (await open(STORY)).reach('done')).notices, []);
  });

  it('gives up a batch out of view for a sentence in view that has changed', async () => {
    const { connection, models } = client();
    const preview = await open(chapters(3));
    const { editor } = preview;
    await preview.reach('done');
    const visible = {
      start: editor.rangeOf('Chapter 0').start,
      end: editor.rangeOf('2 begins').end,
    };
    await connection.sendNotification(PreviewVisible, { uri: editor.uri, visible });
    const release = models.hold();
    await editor.replace(editor.text, chapters(30));
    await until(() => models.asked.includes('Chapter 3 begins.'), 'the batch');
    await editor.replace('1 begins', '1 ends');
    await preview.reach('translating');
    const sent = client().previews.length;
    release();
    await preview.reach('done');
    const batches = client()
      .previews.slice(sent)
      .flatMap(({ changed }) => (changed ? [changed] : []));
    assert.deepEqual(
      batches[0]?.map(({ target }) => textOf(target)),
      ['Capitolul 1 se încheie.'],
    );
    assert.equal(preview.targets[3], 'Capitolul 3 începe.');
  });
});
