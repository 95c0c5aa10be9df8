import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import { badgeOf, groupsOf } from '../../src/extension/people/groups';
import * as protocol from '../../src/protocol/people';
import { useClient, type Editor } from './client';
import { shownMarks, useFolder } from './folder';

describe('server: people', () => {
  const client = useClient();
  const { pathOf, open } = useFolder(client);
  const peopleOf = ({ uri }: Editor) =>
    client().connection.sendRequest(protocol.ListPeople, { uri });
  const summaryOf = async (editor: Editor) =>
    (await peopleOf(editor)).map(
      ({ label, state, gender, mentions }) => `${label}: ${state} ${gender} ×${mentions}`,
    );
  const idsOf = async (editor: Editor, ...labels: string[]) =>
    (await peopleOf(editor)).filter(({ label }) => labels.includes(label)).map(({ id }) => id);
  const detailsOf = async (editor: Editor, label: string) => {
    const [id = ''] = await idsOf(editor, label);
    return client().connection.sendRequest(protocol.GetPerson, { uri: editor.uri, id });
  };
  const change = (editor: Editor, change: protocol.PeopleChange) =>
    editor.marksAfter(async () => {
      const { edits } = await client().connection.sendRequest(protocol.ChangePeople, {
        uri: editor.uri,
        change,
      });
      await editor.apply(edits);
    });

  it('lists the undecided first, with evidence and mentions', async () => {
    const editor = await client().open(
      'The doctor said she was late. Users can wait.\n\nA teacher came. The teacher thanked me.',
    );
    assert.deepEqual(await summaryOf(editor), [
      'teacher: open ambiguous ×2',
      'The speaker (“I”): open ambiguous ×1',
      'doctor: inferred feminine ×1',
      'Users: indifferent ambiguous ×1',
    ]);
    const [evidence] = (await detailsOf(editor, 'doctor')).evidence;
    assert.equal(editor.document.getText(evidence?.range), 'she');
    const { mentions } = await detailsOf(editor, 'teacher');
    assert.deepEqual(
      mentions.map(({ before, words, after }) => `${before}[${words}]${after}`),
      ['A [teacher] came.', 'The [teacher] thanked me.'],
    );
  });

  it('counts in the badge whoever is listed as undecided, voices included', async () => {
    const editor = await open('a.md', 'I am tired. Are you ready? A teacher came.', 'markdown');
    const shown = async () => {
      const people = await peopleOf(editor);
      const undecided = groupsOf(people).find(({ label }) => label === 'Undecided');
      return { rows: undecided?.members.length, ...badgeOf(people) };
    };
    assert.deepEqual(await shown(), {
      rows: 3,
      value: 3,
      tooltip: 'Undecided: 1 person, The speaker (“I”), The addressee (“you”)',
    });
    const ids = await idsOf(editor, 'teacher', 'The speaker (“I”)');
    await change(editor, { kind: 'choose', ids, ruling: 'feminine' });
    const { rows, value } = await shown();
    assert.deepEqual([rows, value], [1, 1]);
  });

  it('stores one choice for all mentions, and retags somebody who has a tag', async () => {
    const text = 'A teacher met a <tgM>nurse</tgM>. The teacher paid the nurse.';
    const editor = await open('a.md', text, 'markdown');
    await change(editor, {
      kind: 'choose',
      ids: await idsOf(editor, 'teacher', 'nurse'),
      ruling: 'feminine',
    });
    assert.equal(
      editor.text,
      'A teacher met a <tgF>nurse</tgF>. The teacher paid the <tgF>nurse</tgF>.',
    );
    assert.deepEqual(await summaryOf(editor), [
      'teacher: chosen feminine ×2',
      'nurse: chosen feminine ×2',
    ]);
    const tags = (await editor.marks()).marks.map((mark) =>
      mark.tags?.map((each) => editor.document.getText(each)).join(''),
    );
    assert.deepEqual(tags, [undefined, '<tgF></tgF>', undefined, '<tgF></tgF>']);
    await change(editor, { kind: 'choose', ids: await idsOf(editor, 'teacher', 'nurse') });
    assert.deepEqual(await summaryOf(editor), [
      'teacher: open ambiguous ×2',
      'nurse: open ambiguous ×2',
    ]);
  });

  it('splits and joins people, and remembers it after the file is closed', async () => {
    const text = 'A doctor came. The doctor phoned.\n\nMaria Pop is ready.';
    let editor = await open('a.txt', text);
    const second = (await detailsOf(editor, 'doctor')).mentions[1]?.id ?? '';
    await change(editor, { kind: 'split', ids: await idsOf(editor, 'doctor'), mentions: [second] });
    await change(editor, { kind: 'join', ids: [second, ...(await idsOf(editor, 'Maria Pop'))] });
    await editor.close();
    editor = await open('a.txt', text);
    assert.deepEqual(await summaryOf(editor), [
      'doctor: open ambiguous ×1',
      'Maria Pop: inferred feminine ×2',
    ]);
    await change(editor, { kind: 'uncorrect', ids: await idsOf(editor, 'doctor', 'Maria Pop') });
    assert.deepEqual(await summaryOf(editor), [
      'doctor: open ambiguous ×2',
      'Maria Pop: inferred feminine ×1',
    ]);
  });

  it('refuses a choice for somebody who is gone', async () => {
    const editor = await client().open('A teacher came.');
    const ids = await idsOf(editor, 'teacher');
    await editor.replace('teacher', 'nurse');
    await assert.rejects(
      change(editor, { kind: 'choose', ids, ruling: 'feminine' }),
      /changed in the meantime/,
    );
  });

  it('carries a listed person to the files in and below the folder, open ones too', async () => {
    const first = await open('one.txt', 'Alex Morgan came. Alex was tired.');
    const second = await open('season/two.txt', 'Alex is ready.');
    const ids = await idsOf(first, 'Alex Morgan');
    await assert.rejects(change(first, { kind: 'list', ids }), /Choose the gender/);
    await change(first, { kind: 'choose', ids, ruling: 'feminine' });
    await second.marksAfter(() => change(first, { kind: 'list', ids }));
    assert.deepEqual(JSON.parse(await readFile(pathOf('genus-people.json'), 'utf8')), {
      version: 1,
      people: [{ name: 'Alex Morgan', gender: 'feminine', aliases: ['Alex'] }],
    });
    assert.deepEqual(await shownMarks(second), ['Alex chosen feminine']);
    await change(second, { kind: 'unlist', ids: await idsOf(second, 'Alex') });
    assert.deepEqual(await shownMarks(second), ['Alex open']);
  });

  it('reports a damaged list, leaves it alone and goes on marking', async () => {
    await writeFile(pathOf('genus-people.json'), '{"version": 1, "people": [');
    const editor = await open('a.txt', 'Maria is ready.');
    assert.deepEqual(await shownMarks(editor), ['Maria inferred feminine']);
    assert.match(client().warnings.join(), /genus-people\.json: it is not valid JSON/);
    await assert.rejects(
      change(editor, { kind: 'list', ids: await idsOf(editor, 'Maria') }),
      /left as it is/,
    );
  });

  it('exports the questions and imports the answers, for the right file only', async () => {
    await client().configure({ csvSeparator: ';' });
    const editor = await open('a.txt', 'A teacher came.');
    const { connection } = client();
    const { csv, count } = await connection.sendRequest(protocol.ExportQuestions, {
      uri: editor.uri,
    });
    await writeFile(pathOf('answers.csv'), csv.replace('"teacher";', '"teacher";F'));
    const importInto = ({ uri }: Editor, name = 'answers.csv') =>
      connection.sendRequest(protocol.ImportAnswers, { uri, path: pathOf(name) });
    await editor.marksAfter(async () =>
      assert.deepEqual(await importInto(editor), { taken: count, problems: [] }),
    );
    assert.deepEqual(await shownMarks(editor), ['teacher chosen feminine']);
    assert.deepEqual(await importInto(await open('b.txt', 'A teacher left.')), {
      taken: 0,
      problems: ['These answers are for a.txt, not for b.txt.'],
    });
    await writeFile(pathOf('answers.xlsx'), 'PK');
    await assert.rejects(importInto(editor, 'answers.xlsx'), /Save it as CSV/);
  });
});
