import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { MarksChanged } from '../../src/protocol/messages';
import { OpenPreview, PreviewChanged } from '../../src/protocol/preview';
import { ClassifierRunner, RETRY_AFTER_MS } from '../../src/server/classifier/runner';
import { DocumentDecisions } from '../../src/server/document-decisions';
import { TYPING_PAUSE_MS } from '../../src/server/documents';
import { sampleOf } from '../../src/server/language-sample';
import { answer } from '../support/scripted-classifier';
import { until, useClient } from './client';
import { FakeModels } from './fake-models';

describe('server: typing', () => {
  const client = useClient();
  afterEach(() => mock.restoreAll());

  /** Makes the pause in typing last until the function that it returns is called. */
  function holdPause(): () => void {
    const { setTimeout: real } = globalThis;
    let end: () => void;
    mock.method(globalThis, 'setTimeout', (run: () => void, delay?: number) => {
      if (delay !== TYPING_PAUSE_MS) return real(run, delay);
      end = run;
      return real(() => undefined);
    });
    return () => end();
  }

  it('has the classifier read an edit during the pause, and marks after it', async () => {
    const read: string[] = [];
    client().models.installed.add('classifier');
    client().models.classify = async (input) => {
      read.push(input.pieces.join('').trim());
      return answer({}, input);
    };
    const editor = await client().open('The nurse left.');
    await until(() => client().marks.get(editor.uri)?.classifier?.phase === 'ready', 'the scores');
    const endPause = holdPause();
    await editor.replace('nurse', 'pilot');
    await until(() => read.includes('The pilot left.'), 'the edit to be read');
    await editor.actionsAt('pilot');
    await nextTurn();
    assert.equal(client().marks.get(editor.uri)?.version, 1);
    endPause();
    assert.equal((await editor.marks()).classifier?.phase, 'ready');
  });

  it('does not pause after a tag is added or removed', async () => {
    const editor = await client().open('The nurse left.');
    holdPause();
    await editor.fix('nurse', /as feminine/);
    assert.deepEqual(await editor.findings(), []);
    await editor.fix('nurse', /Remove the tag/);
    assert.deepEqual(await editor.findings(), ['ambiguous-person:nurse']);
  });

  it('sends the marks of an edit before its preview', async () => {
    const editor = await client().open('The nurse left.');
    const { connection, previews } = client();
    await connection.sendNotification(OpenPreview, { uri: editor.uri });
    await until(() => previews.at(-1)?.state.phase === 'done', 'the translation');
    const heard: string[] = [];
    connection.onNotification(MarksChanged, () => void heard.push('marks'));
    connection.onNotification(PreviewChanged, () => void heard.push('preview'));
    await editor.replace('nurse', 'pilot');
    await until(() => heard.length > 1, 'both');
    assert.deepEqual(heard.slice(0, 2), ['marks', 'preview']);
  });
});

describe('server: a classifier that failed', () => {
  it('is left alone for a while, and then tried again', async () => {
    const [models, input] = [new FakeModels(), { pieces: ['nurse'], sides: [0], heads: [0] }];
    models.installed.add('classifier');
    let now = 0;
    const runner = new ClassifierRunner(models, () => now);
    assert.equal(await runner.read(input), undefined);
    models.classify = async (given) => answer({ person: { nurse: 3 } }, given);
    now = RETRY_AFTER_MS - 1;
    assert.equal((await runner.trouble())?.phase, 'failed');
    now = RETRY_AFTER_MS;
    assert.equal(await runner.trouble(), undefined);
    assert.deepEqual((await runner.read(input))?.person, [3]);
  });
});

describe("server: the sample that tells a document's language", () => {
  it('is all of a short document', () => {
    assert.equal(sampleOf([{ text: 'One.' }, { text: 'Two.' }]), 'One.\nTwo.');
  });

  it('is short, has whole words, and reaches the end of a long one', () => {
    const blocks = Array.from({ length: 1000 }, (_, at) => ({ text: `word${at} `.repeat(100) }));
    for (const some of [blocks, [{ text: blocks.map(({ text }) => text).join('') }]]) {
      assert.ok(sampleOf(some).length < 4000);
      assert.match(sampleOf(some), /^(?:word\d+\s*)+$/);
    }
    assert.match(sampleOf(blocks), /word9\d\d/);
  });
});

describe('server: the decisions of an unsaved document', () => {
  it('outlive a change that is refused', async () => {
    const decisions = new DocumentDecisions('untitled:1', assert.fail);
    await decisions.update((file) => ({ ...file, voices: { speaker: 'feminine' } }));
    await assert.rejects(decisions.update(() => assert.fail('Refused.')));
    assert.deepEqual((await decisions.read()).voices, { speaker: 'feminine' });
  });
});
