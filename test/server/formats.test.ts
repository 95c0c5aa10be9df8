import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { URI } from 'vscode-uri';
import * as lsp from 'vscode-languageserver/node';
import { ComputeTagEdits, type TagOperation } from '../../src/protocol/messages';
import { ListPeople, UndoDecision } from '../../src/protocol/people';
import { PROSE_SCHEME, ReadProse } from '../../src/protocol/sources';
import { wordFileOf, xliffOf } from '../support/client-files';
import { useClient, type Editor } from './client';
import { shownMarks, useFolder } from './folder';

const XLIFF = xliffOf({
  a: ['The <g id="1">teacher</g> is ready.', 'The teacher, as a target.'],
  b: ['Ask the nurse.'],
});

describe('server: files that take no tags', () => {
  const client = useClient();
  const { pathOf, open } = useFolder(client);
  const perform = (editor: Editor, operation: TagOperation) =>
    client().connection.sendRequest(ComputeTagEdits, { uri: editor.uri, operation });
  const titlesAt = async (editor: Editor, words: string) =>
    (await editor.actionsAt(words)).map(({ title }) => title);

  it('marks and offers fixes on the source text only', async () => {
    const editor = await open('job.xlf', XLIFF);
    assert.deepEqual(await shownMarks(editor), ['teacher open', 'nurse open']);
    await editor.fix('teacher', /is not a person in this document/);
    assert.deepEqual(await titlesAt(editor, 'teacher, as'), []);
    assert.match((await titlesAt(editor, 'teacher')).join(), /^Forget/);
  });

  it('stores, changes and removes a decision, and leaves the file as it is', async () => {
    const editor = await open('job.xlf', XLIFF);
    await editor.fix('teacher', /^Set “teacher” to feminine \(profesoara\)$/);
    assert.deepEqual(await shownMarks(editor), ['teacher chosen feminine', 'nurse open']);
    assert.match(await readFile(pathOf('job.xlf.genus.json'), 'utf8'), /"ruling": "feminine"/);
    await editor.fix('teacher', /^Change “teacher” to masculine/);
    assert.deepEqual(await shownMarks(editor), ['teacher chosen masculine', 'nurse open']);
    await editor.fix('teacher', /^Remove the decision/);
    assert.deepEqual(await shownMarks(editor), ['teacher open', 'nurse open']);
    assert.equal(existsSync(pathOf('job.xlf.genus.json')), false);
    assert.equal(editor.text, XLIFF);
  });

  it('keeps a decision through a new export with other ids, order and wording', async () => {
    const editor = await open('job.xlf', XLIFF);
    await editor.fix('teacher', /feminine/);
    await editor.close();
    const exported = xliffOf({
      a: ['Ask the nurse.'],
      x: ['Thank the teacher.'],
      y: ['The teacher is ready now.'],
    });
    assert.deepEqual(await shownMarks(await open('job.xlf', exported)), [
      'nurse open',
      'teacher open',
      'teacher chosen feminine',
    ]);
  });

  it('stores decisions for the tag commands, and undoes them one by one', async () => {
    const editor = await open(
      'app.po',
      'msgid "The zorber called Maria."\nmsgstr ""\n',
      'markdown',
    );
    const after = async (change: () => Promise<unknown>) => {
      await editor.marksAfter(change);
      return shownMarks(editor);
    };
    const run = (operation: TagOperation) =>
      after(async () => assert.deepEqual((await perform(editor, operation)).edits, []));
    const undo = () =>
      after(() => client().connection.sendRequest(UndoDecision, { uri: editor.uri }));
    const ranges = [editor.cursorAt('zorber')];
    assert.deepEqual(await run({ kind: 'tag-ranges', ranges, choice: 'masculine' }), [
      'zorber chosen masculine',
      'Maria inferred feminine',
    ]);
    const both = ['zorber chosen masculine', 'Maria chosen feminine'];
    assert.deepEqual(await run({ kind: 'tag-sure' }), both);
    assert.deepEqual(await run({ kind: 'strip', ranges }), ['Maria chosen feminine']);
    assert.deepEqual(await run({ kind: 'strip', ranges: [] }), ['Maria inferred feminine']);
    assert.deepEqual(await undo(), ['Maria chosen feminine']);
    assert.deepEqual(await undo(), both);
  });

  it("does not undo over another window's decisions", async () => {
    const editor = await open('job.xlf', XLIFF);
    await editor.fix('teacher', /feminine/);
    const theirs = '{"version":1,"decisions":[{"term":"nurse","ruling":"masculine"}]}';
    await writeFile(pathOf('job.xlf.genus.json'), theirs);
    await assert.rejects(
      client().connection.sendRequest(UndoDecision, { uri: editor.uri }),
      /changed elsewhere/,
    );
    assert.equal(await readFile(pathOf('job.xlf.genus.json'), 'utf8'), theirs);
  });

  it('gives plural forms one mark, and settles one role in all messages at once', async () => {
    const messages = {
      sent: 'The teacher sent {n, plural, one{# book} other{# books}}.',
      call: 'Call the teacher.',
      late: 'The teacher said he was late.',
    };
    const editor = await open('app_en.arb', JSON.stringify(messages), 'json');
    assert.deepEqual(await shownMarks(editor), [
      'teacher open',
      'teacher open',
      'teacher inferred masculine',
    ]);
    await editor.fix('teacher', /^Set all 2 undecided people called “teacher” to feminine/);
    assert.deepEqual(await shownMarks(editor), [
      'teacher chosen feminine',
      'teacher chosen feminine',
      'teacher inferred masculine',
    ]);
  });

  it('decides the open form of a message, and any word in all its plural forms', async () => {
    const messages = {
      won: 'The teacher said {g, select, female{she} other{they}} won.',
      sent: 'The zorber sent {n, plural, one{# book} other{# books}}.',
    };
    const editor = await open('app_en.arb', JSON.stringify(messages), 'json');
    for (const words of ['teacher', 'zorber']) {
      const ranges = [editor.rangeOf(words)];
      await editor.marksAfter(() =>
        perform(editor, { kind: 'tag-ranges', ranges, choice: 'masculine' }),
      );
    }
    assert.deepEqual(await shownMarks(editor), [
      'teacher chosen masculine',
      'zorber chosen masculine',
    ]);
    const people = await client().connection.sendRequest(ListPeople, { uri: editor.uri });
    assert.deepEqual(
      people.map(({ label, gender, mentions }) => `${label} ${gender} ${mentions}`),
      ['teacher feminine 1', 'teacher masculine 1', 'zorber masculine 3'],
    );
  });

  it("marks a speaker's “I”, and stores their gender from there", async () => {
    const cue = (second: number, text: string) =>
      `00:0${second}.000 --> 00:0${second}.900\n${text}\n`;
    const content = [
      'WEBVTT\n',
      cue(1, '<v Alex>I am tired.'),
      cue(2, '<v Maria>So am I.'),
      cue(3, '<v Alex>Help me.'),
    ].join('\n');
    const editor = await open('scene.vtt', content);
    assert.deepEqual(await shownMarks(editor), ['I open', 'I inferred feminine', 'me open']);
    assert.equal((await editor.marks()).openPeople, 1);
    await editor.fix('I am', /^Set the speaker “Alex” to masculine/);
    assert.deepEqual(await shownMarks(editor), [
      'I chosen masculine',
      'I inferred feminine',
      'me chosen masculine',
    ]);
  });

  for (const [name, content, line] of [
    [
      'job.xlf',
      XLIFF.replace('nurse.</source>', 'nurse.</sauce>'),
      XLIFF.split('nurse')[0]?.split('\n').length,
    ],
    ['app.po', 'msgid "A"\nmsgstr ""\n\nmsgid "The teacher\nmsgstr ""\n', 4],
    ['en.json', '{\n"a": "The teacher",\n"b" "The nurse"\n}', 3],
  ] as const) {
    it(`shows where and why ${name} is malformed`, async () => {
      const editor = await open(name, content);
      const [problem, ...others] = client().diagnostics.get(editor.uri) ?? [];
      assert.equal((await editor.marks()).status, 'unreadable');
      assert.deepEqual(
        [problem?.severity, problem && problem.range.start.line + 1, others],
        [lsp.DiagnosticSeverity.Error, line, []],
      );
    });
  }

  it('reads a Word file from disk, and marks its prose', async () => {
    await writeFile(
      pathOf('a b.docx'),
      wordFileOf('See https://example.org/a for the teacher.', 'A nurse left.'),
    );
    const uri = URI.file(pathOf('a b.docx')).with({ scheme: PROSE_SCHEME }).toString();
    const prose = await client().connection.sendRequest(ReadProse, { uri });
    assert.equal(prose, 'See https://example.org/a for the teacher.\n\nA nurse left.');
    const editor = await client().open(prose, uri, 'plaintext');
    await editor.fix('teacher', /feminine/);
    assert.deepEqual(await shownMarks(editor), ['teacher chosen feminine', 'nurse open']);
    assert.ok(existsSync(pathOf('a b.docx.genus.json')));
  });

  it('follows the target language of the settings, unless the file names its own', async () => {
    const languageOf = async (editor: Editor) => {
      await editor.marks();
      return /Romanian|Hindi/.exec(JSON.stringify(client().diagnostics.get(editor.uri)))?.[0];
    };
    await client().configure({ targetLanguage: 'hi' });
    assert.equal(await languageOf(await open('a.txt', 'The teacher is ready.')), 'Hindi');
    const declared = XLIFF.replace('source-language', 'target-language="ro-RO" source-language');
    assert.equal(await languageOf(await open('job.xlf', declared)), 'Romanian');
  });

  it("takes a glossary's words for people", async () => {
    await writeFile(pathOf('terms.csv'), 'English,Romanian,Feminine\nzorber,zorbist,zorbistă\n');
    await client().configure({ glossaries: ['terms.csv'] });
    const editor = await open('a.txt', 'The zorber is ready.');
    assert.match((await titlesAt(editor, 'zorber')).join(), /feminine \(zorbista\)/);
  });
});
