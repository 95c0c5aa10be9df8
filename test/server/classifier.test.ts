import assert from 'node:assert/strict';
import type { ModelInput } from '../../src/core/people/classifier/model';
import {
  ComputeTagEdits,
  InstallModel,
  RemoveModel,
  TextVisible,
} from '../../src/protocol/messages';
import { answer } from '../support/scripted-classifier';
import { until, useClient, type Editor } from './client';

const THANKS = 'The nurse thanked the surgeon because she had saved the day.';
const BY_CUES = ['ambiguous-person:nurse', 'ambiguous-person:surgeon'];
const CLASSIFIED = ['ambiguous-person:nurse', 'inferred-gender:surgeon'];

describe('server: classifier', () => {
  const client = useClient();
  let read: string[];
  let gate: Promise<void> | undefined;

  function hold(): () => void {
    let release: () => void;
    gate = new Promise((resolve) => (release = resolve));
    return () => release();
  }

  function reaches(editor: Editor, phase: string) {
    return until(() => {
      const marks = client().marks.get(editor.uri);
      return (
        marks?.version === editor.document.version &&
        marks.classifier?.phase === phase &&
        marks.classifier
      );
    }, `the classifier to be ${phase}`);
  }

  beforeEach(() => {
    [read, gate] = [[], undefined];
    client().models.installed.add('classifier');
    client().models.classify = async (input: ModelInput) => {
      read.push(input.pieces.join('').trim());
      await gate;
      return answer({ links: { '_ surgeon': 12 } }, input);
    };
  });

  it('marks by the cues at once, and better once it has read', async () => {
    const release = hold();
    const editor = await client().open(THANKS);
    await reaches(editor, 'reading');
    assert.deepEqual(await editor.findings(), BY_CUES);
    release();
    await reaches(editor, 'ready');
    assert.deepEqual(await editor.findings(), CLASSIFIED);
  });

  it('says that it is missing, and starts and stops with its model', async () => {
    client().models.installed.delete('classifier');
    const editor = await client().open(THANKS);
    await reaches(editor, 'not-installed');
    await client().connection.sendRequest(InstallModel, { name: 'classifier' });
    await reaches(editor, 'ready');
    assert.deepEqual(await editor.findings(), CLASSIFIED);
    await client().connection.sendRequest(RemoveModel, { name: 'classifier' });
    await reaches(editor, 'not-installed');
    assert.deepEqual(await editor.findings(), BY_CUES);
  });

  it('says why it failed, and goes on with the cues', async () => {
    client().models.classify = () => Promise.reject(new Error('The library will not load.'));
    const editor = await client().open('The teacher said that she was late.');
    assert.equal((await reaches(editor, 'failed')).problem, 'The library will not load.');
    assert.deepEqual(await editor.findings(), ['inferred-gender:teacher']);
  });

  it('reads only what an edit changed', async () => {
    const editor = await client().open('The pilot came.\n\nThe nurse left.');
    await reaches(editor, 'ready');
    await editor.replace('left', 'stayed');
    await reaches(editor, 'ready');
    assert.deepEqual(read, ['The pilot came.', 'The nurse left.', 'The nurse stayed.']);
  });

  it('reads the visible text first, and nothing that was typed over', async () => {
    const release = hold();
    const editor = await client().open('The pilot came.\n\nThe baker sang.\n\nThe nurse left.');
    await until(() => read.length > 0, 'the first window');
    await client().connection.sendNotification(TextVisible, {
      uri: editor.uri,
      visible: editor.rangeOf('nurse'),
    });
    await editor.replace('sang', 'slept');
    await editor.marks();
    release();
    await reaches(editor, 'ready');
    assert.deepEqual(read, ['The pilot came.', 'The nurse left.', 'The baker slept.']);
  });

  it('has read everything before it tags the sure ones', async () => {
    const release = hold();
    const editor = await client().open(THANKS);
    const request = client().connection.sendRequest(ComputeTagEdits, {
      uri: editor.uri,
      operation: { kind: 'tag-sure' },
    });
    await editor.actionsAt('nurse');
    release();
    await editor.apply((await request).edits);
    assert.equal(editor.text, THANKS.replace('surgeon', '<tgF>surgeon</tgF>'));
  });

  it('lists the fix for a likely reading first', async () => {
    client().models.classify = async (input) => answer({ links: { '_ surgeon': 1.5 } }, input);
    const editor = await client().open(THANKS.replace('she', 'he'));
    await reaches(editor, 'ready');
    assert.deepEqual(
      (await editor.marks()).marks.map(({ state }) => state),
      ['open', 'likely'],
    );
    assert.match((await editor.actionsAt('surgeon'))[0]?.title ?? '', /masculine/);
  });
});
