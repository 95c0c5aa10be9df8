import assert from 'node:assert/strict';
import { startClassifier } from '../../src/inference/classifier/start';
import { startEngine } from '../../src/inference/start-engine';
import { ModelStore } from '../../src/inference/store';
import { ExportTranslation, GetVariants, OpenPreview } from '../../src/protocol/preview';
import type { Run } from '../../src/protocol/preview';
import { rowsAfter, until, useClient } from '../server/client';
import { installedModel } from '../support/models';

const wordsOfPerson = (runs: Run[] = []) => runs.find(({ person }) => person === 0)?.text;

describe('server: preview on the real model', function () {
  this.timeout(300_000);
  before(() => installedModel('t5-small'));
  const client = useClient({ store: new ModelStore(), startEngine, startClassifier });

  it('offers both variants, follows a quick fix and exports the choice', async () => {
    const { connection, previews } = client();
    await client().configure({ model: 't5-small', device: 'cpu' });
    const editor = await client().open('# News\r\n\r\nThe **teacher** is tired.\r\n');
    const { uri } = editor;
    const translatedRow = async () => {
      const { state } = await until(
        () =>
          previews.find(
            ({ version, state }) =>
              version === editor.document.version && /done|failed/.test(state.phase),
          ),
        'the translation',
      );
      assert.equal(state.problem, undefined);
      const row = rowsAfter(previews).at(-1);
      assert.ok(row);
      return row;
    };

    await connection.sendNotification(OpenPreview, { uri });
    const row = await translatedRow();
    assert.equal(wordsOfPerson(row.target), 'Profesorul');
    assert.deepEqual(
      row.flags.map(({ kind }) => kind),
      ['undecided'],
    );
    const { feminine, masculine } = await connection.sendRequest(GetVariants, {
      uri,
      row: row.id,
      person: 0,
    });
    assert.deepEqual([feminine, masculine].map(wordsOfPerson), ['Profesoara', 'Profesorul']);

    await editor.fix('teacher', /as feminine/);
    assert.equal(wordsOfPerson((await translatedRow()).target), 'Profesoara');
    const { bytes } = await connection.sendRequest(ExportTranslation, { uri });
    const content = Buffer.from(bytes, 'base64').toString();
    assert.match(content, /^# \p{L}+\r\n\r\n\*\*Profesoara\*\* este obosită\.\r\n$/u);
  });
});
