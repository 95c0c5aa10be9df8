import assert from 'node:assert/strict';
import {
  CancellationTokenSource,
  LSPErrorCodes,
  ShutdownRequest,
  type Range,
} from 'vscode-languageserver';
import { EngineError } from '../../src/core/errors';
import * as messages from '../../src/protocol/messages';
import * as protocol from '../../src/protocol/preview';
import type { PreviewState, Run } from '../../src/protocol/preview';
import { rowsAfter, until, useClient, type Editor } from './client';

const chapters = (count: number) =>
  Array.from({ length: count }, (_, index) => `Chapter ${index} begins.`).join('\n\n');
const textOf = (runs: Run[] = []) => runs.map(({ text }) => text).join('');

describe('server: preview', () => {
  const client = useClient();
  const openPreview = ({ uri }: Editor, visible?: Range) =>
    client().connection.sendNotification(protocol.OpenPreview, { uri, visible });
  const preview = async (text: string) => {
    const editor = await client().open(text);
    await openPreview(editor);
    return editor;
  };
  const reach = (phase: PreviewState['phase'], { document }: Editor, model?: string) =>
    until(() => {
      const last = client().previews.at(-1);
      const fits = last?.state.phase === phase && last.version === document.version;
      return fits && (!model || last.state.model === model) && last.state;
    }, `the phase ${phase}`);
  const rows = () => rowsAfter(client().previews);
  const targets = () => rows().map(({ target }) => textOf(target));
  const engineAsked = () => until(() => client().models.asked.length > 0, 'the engine');
  const exportOf = async ({ uri }: Editor) => {
    const result = await client().connection.sendRequest(protocol.ExportTranslation, { uri });
    return { ...result, content: Buffer.from(result.bytes, 'base64').toString() };
  };

  it('sends the sources at once, then streams translations, the visible ones first', async () => {
    const editor = await client().open(chapters(30));
    await openPreview(editor, editor.rangeOf('Chapter 20 begins.\n\nChapter 21'));
    const state = await reach('done', editor);
    assert.deepEqual([state.done, state.total, state.device?.provider], [30, 30, 'cpu']);
    const { previews } = client();
    assert.equal(rowsAfter(previews.slice(0, 1)).filter(({ target }) => !target).length, 30);
    const batches = previews.flatMap(({ changed }) =>
      changed ? [changed.map(({ source }) => textOf(source))] : [],
    );
    assert.deepEqual(batches[0], ['Chapter 20 begins.', 'Chapter 21 begins.']);
    assert.equal(batches[1]?.[0], 'Chapter 22 begins.');
    assert.equal(batches.flat().length, 30);
    assert.equal(targets()[29], 'Capitolul 29 începe.');
  });

  it('asks once for the speaker, and follows the answer without the model', async () => {
    const editor = await preview('I am tired.\n\nChapter 1 ends.');
    const { connection, models } = client();
    const { uri } = editor;
    const shows = (text: string) => until(() => targets()[0] === text, text);
    assert.deepEqual((await reach('done', editor)).unset, ['speaker']);
    const asked = models.asked.length;
    await connection.sendRequest(messages.SetVoice, { uri, key: 'speaker', value: 'feminine' });
    await shows('Eu sunt obosită.');
    assert.deepEqual((await reach('done', editor)).unset, []);
    assert.deepEqual(await connection.sendRequest(messages.GetVoices, { uri }), {
      speaker: 'feminine',
    });
    assert.match((await exportOf(editor)).content, /^Eu sunt obosită\./);
    await connection.sendRequest(messages.SetVoice, { uri, key: 'speaker' });
    await shows('Eu sunt obosit.');
    assert.equal(models.asked.length, asked);
    await assert.rejects(
      connection.sendRequest(messages.SetVoice, { uri, key: 'address', value: 'feminine' }),
      /not a choice for address/,
    );
  });

  it('turns to what is scrolled into view', async () => {
    const release = client().models.hold();
    const editor = await preview(chapters(40));
    await engineAsked();
    await client().connection.sendNotification(protocol.PreviewVisible, {
      uri: editor.uri,
      visible: editor.rangeOf('Chapter 35'),
    });
    await editor.actionsAt('Chapter');
    release();
    await reach('done', editor);
    const second = client().previews.filter(({ changed }) => changed)[1];
    assert.equal(textOf(second?.changed?.[0]?.source), 'Chapter 35 begins.');
  });

  it('retranslates only the sentence that an edit changed', async () => {
    const editor = await preview('Chapter 1 begins. Chapter 2 begins.');
    await reach('done', editor);
    const [first] = rows();
    client().models.asked.length = 0;
    await editor.replace('2 begins', '2 ends');
    await reach('done', editor);
    assert.deepEqual([...new Set(client().models.asked)], ['Chapter 2 ends.']);
    assert.deepEqual(targets(), ['Capitolul 1 începe.', 'Capitolul 2 se încheie.']);
    assert.equal(rows()[0]?.id, first?.id);
  });

  it('never shows the translation of a sentence that was edited in the meantime', async () => {
    const release = client().models.hold();
    const editor = await preview(chapters(2));
    await engineAsked();
    await editor.replace('0 begins', '0 ends');
    await reach('translating', editor);
    release();
    await reach('done', editor);
    assert.deepEqual(targets(), ['Capitolul 0 se încheie.', 'Capitolul 1 începe.']);
    assert.doesNotMatch(JSON.stringify(client().previews), /Capitolul 0 începe/);
  });

  it('stays cancelled through edits, and resumes when asked', async () => {
    const release = client().models.hold();
    const editor = await preview(chapters(30));
    await engineAsked();
    await client().connection.sendNotification(protocol.CancelPreview, { uri: editor.uri });
    await reach('cancelled', editor);
    release();
    await editor.replace('29 begins', '29 ends');
    await reach('cancelled', editor);
    assert.ok(!client().models.asked.some((text) => text.includes('29')));
    await openPreview(editor);
    assert.equal((await reach('done', editor)).done, 30);
  });

  it('says nothing more once its document is closed', async () => {
    const release = client().models.hold();
    const editor = await preview(chapters(30));
    await engineAsked();
    await editor.close();
    await client().open('Another document.');
    const sent = client().previews.length;
    release();
    await client().open('A third one.');
    assert.equal(client().previews.length, sent);
    await assert.rejects(exportOf(editor), /no longer open/);
  });

  it('waits for a missing model, goes on after its installation, and notices its removal', async () => {
    const { connection, models } = client();
    const progress: number[] = [];
    connection.onNotification(
      messages.InstallProgress,
      ({ doneBytes }) => void progress.push(doneBytes),
    );
    models.installed.delete('t5-base');
    const editor = await preview(chapters(1));
    await reach('needs-model', editor, 't5-base');
    const listed = await connection.sendRequest(messages.ListModels, null);
    assert.deepEqual(
      listed.map(({ installed }) => installed),
      [false, true],
    );
    await assert.rejects(exportOf(editor), /t5-base is not installed/);

    await connection.sendRequest(messages.InstallModel, { name: 't5-base' });
    await reach('done', editor);
    assert.deepEqual(progress, [10]);
    await connection.sendRequest(messages.RemoveModel, { name: 't5-base' });
    assert.equal(models.engines[0]?.disposed, true);
    await editor.replace('begins', 'ends');
    await reach('needs-model', editor);
  });

  it('reports an engine that cannot start, goes on marking, and tries again when asked', async () => {
    client().models.failure = new EngineError('The library would not load.');
    const editor = await preview(chapters(1));
    assert.equal((await reach('failed', editor)).problem, 'The library would not load.');
    assert.deepEqual(await (await client().open('The teacher left.')).findings(), [
      'ambiguous-person:teacher',
    ]);
    client().models.failure = undefined;
    await openPreview(editor);
    assert.equal((await reach('done', editor)).problem, undefined);
  });

  it('keeps what it has when the engine fails, and tells of a restart', async () => {
    const editor = await preview(chapters(2));
    await reach('done', editor);
    client().models.engines[0]?.settings.onRestart?.('It was killed.');
    client().models.failure = new EngineError('It died again.');
    await editor.replace('1 begins', '1 ends');
    await reach('failed', editor);
    assert.deepEqual(targets(), ['Capitolul 0 începe.', '']);
    assert.match(client().warnings.join(), /restarted.*It was killed/);
  });

  it('replaces the engine only when its settings change, and stops it on shutdown', async () => {
    const states = () => client().models.engines.map(({ model, disposed }) => [model, disposed]);
    const editor = await preview(chapters(1));
    await reach('done', editor);
    await editor.marksAfter(() => client().configure({ notPeople: ['driver'] }));
    assert.deepEqual(states(), [['t5-base', false]]);
    await client().configure({ model: 't5-small' });
    await reach('done', editor, 't5-small');
    const { model, provider } = await client().connection.sendRequest(messages.GetDevice, null);
    assert.deepEqual([model, provider], ['t5-small', 'cpu']);
    assert.deepEqual(states(), [
      ['t5-base', true],
      ['t5-small', false],
    ]);
    await client().connection.sendRequest(ShutdownRequest.type);
    assert.deepEqual(states(), [
      ['t5-base', true],
      ['t5-small', true],
    ]);
  });

  it('shows styles, code and people as runs of text, and gives both variants', async () => {
    await client().configure({ model: 'copy' });
    const editor = await preview('# The **new teacher** ran `<b>`');
    await reach('done', editor);
    const [row] = rows();
    assert.ok(row);
    const runs = [
      { text: 'The ' },
      { text: '', code: { kind: 'open', number: 1, label: 'strong' }, hint: '**' },
      { text: 'new ', styles: ['strong'] },
      { text: 'teacher', styles: ['strong'], person: 0 },
      { text: '', code: { kind: 'close', number: 1, label: 'strong' }, hint: '**' },
      { text: ' ran ' },
      { text: '<b>', code: { kind: 'atom', number: 2, label: '<b>' }, hint: '`<b>`' },
    ];
    assert.deepEqual([row.block, row.source], ['heading', runs]);
    assert.deepEqual(row.people, [
      { text: 'teacher', range: editor.rangeOf('teacher'), gender: 'ambiguous', undecided: true },
    ]);
    const variants = (person: number) =>
      client().connection.sendRequest(protocol.GetVariants, {
        uri: editor.uri,
        row: row.id,
        person,
      });
    assert.deepEqual(await variants(0), { feminine: runs, masculine: runs });
    await assert.rejects(variants(1), /has changed/);
  });

  it('exports the whole file with no preview open, and without its tags', async () => {
    const editor = await client().open('# Chapter 1 begins\r\n\r\n- Chapter <tgF>2 ends.\r\n');
    const { content, language } = await exportOf(editor);
    assert.deepEqual(
      [content, language],
      ['# Capitolul 1 începe\r\n\r\n- Capitolul 2 se încheie.\r\n', 'ro'],
    );
  });

  it('can cancel an export while the preview goes on', async () => {
    const release = client().models.hold();
    const editor = await preview(chapters(20));
    await engineAsked();
    const source = new CancellationTokenSource();
    const exported = client().connection.sendRequest(
      protocol.ExportTranslation,
      { uri: editor.uri },
      source.token,
    );
    await editor.actionsAt('Chapter');
    source.cancel();
    await assert.rejects(exported, { code: LSPErrorCodes.RequestCancelled });
    release();
    assert.equal((await reach('done', editor)).done, 20);
  });
});
