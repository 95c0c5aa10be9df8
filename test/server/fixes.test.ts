import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  DidChangeWatchedFilesNotification,
  ExecuteCommandRequest,
  FileChangeType,
} from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { decisionPathOf } from '../../src/host/decision-file';
import { ComputeTagEdits, type TagOperation } from '../../src/protocol/messages';
import { useClient, type Editor } from './client';

describe('server: quick fixes', () => {
  const client = useClient();

  const cases: [string, string, RegExp, string][] = [
    ['The teacher left.', 'teacher', /as feminine \(profesoara\)/, 'The <tgF>teacher</tgF> left.'],
    ["😀 The *teacher's* bag.", 'teacher', /as masculine/, "😀 The *<tgM>teacher</tgM>'s* bag."],
    ['We need an engineer.', 'engineer', /both forms/, 'We need an <tgB>engineer</tgB>.'],
    [
      'The teacher came.\r\nThe teacher left.',
      'teacher',
      /all 2 .* feminine/,
      'The <tgF>teacher</tgF> came.\r\nThe <tgF>teacher</tgF> left.',
    ],
    [
      'The <tgF>teacher</tgF> left.',
      '<tgF>',
      /Change .* masculine/,
      'The <tgM>teacher</tgM> left.',
    ],
    ['The <tgF>teacher</tgF> left.', 'teacher', /Remove/, 'The teacher left.'],
    ['The <tgF>teacher left.', '<tgF>', /Add <\/tgF>/, 'The <tgF>teacher</tgF> left.'],
    ['The <tgF>teacher</tgM> left.', 'teacher', /Change to <tgM>/, 'The <tgM>teacher</tgM> left.'],
  ];
  for (const [text, words, title, expected] of cases) {
    it(`${title.source} gives ${JSON.stringify(expected)}`, async () => {
      const editor = await client().open(text);
      await editor.fix(words, title);
      assert.equal(editor.text, expected);
    });
  }

  it('prefers what the text suggests, and nothing where it is silent', async () => {
    const editor = await client().open(
      'The nurse hurt himself.\n\nThe teacher left.\n\nThe <tgF>lawyer</tgF> hurt himself.',
    );
    for (const words of ['nurse', 'lawyer']) {
      const [first] = await editor.actionsAt(words);
      assert.match(first?.title ?? '', /masculine/);
      assert.equal(first?.isPreferred, true);
    }
    assert.ok((await editor.actionsAt('teacher')).every(({ isPreferred }) => !isPreferred));
  });

  it("leaves a workspace's terms to the client", async () => {
    const editor = await client().open('The teachers left.');
    const { command } = await editor.actionAt('teachers', /not a person in this workspace/);
    assert.equal(command?.command, 'genus.rememberTerm');
    assert.deepEqual(command.arguments, [
      { uri: editor.uri, setting: 'notPeople', term: 'teacher' },
    ]);
  });

  it('remembers a ruling for one mention through edits, and forgets it on request', async () => {
    const editor = await client().open('The driver came.\n\nA driver waved at us.');
    await editor.fix('driver came', /not a person here/);
    await editor.replace('The driver', 'Hello.\n\nThe driver');
    assert.deepEqual(
      (await editor.marks()).marks.map(({ range }) => range.start.line),
      [4],
    );
    await editor.fix('driver came', /Forget/);
    assert.equal((await editor.marks()).marks.length, 2);
  });

  it('refuses a ruling for a mention of an older version', async () => {
    const editor = await client().open('The driver came.');
    const { command } = await editor.actionAt('driver', /not a person here/);
    assert.ok(command);
    await editor.replace('driver', 'lawyer');
    await assert.rejects(
      client().connection.sendRequest(ExecuteCommandRequest.type, command),
      /text changed/,
    );
  });

  describe('in a saved file', () => {
    let path: string;
    beforeEach(async () => (path = join(await mkdtemp(join(tmpdir(), 'genus-')), 'școala mea.md')));
    afterEach(() => rm(join(path, '..'), { recursive: true }));
    const open = () => client().open('The teacher came.', URI.file(path).toString());

    it('stores a ruling beside it, and reads that file again when it changes', async () => {
      const first = await open();
      await first.fix('teacher', /nobody in particular in this document/);
      assert.match(await readFile(decisionPathOf(path), 'utf8'), /"ruling": "generic"/);
      await first.close();
      const editor = await open();
      assert.deepEqual(await editor.findings(), []);

      await rm(decisionPathOf(path));
      const changes = [
        { uri: URI.file(decisionPathOf(path)).toString(), type: FileChangeType.Deleted },
      ];
      await editor.marksAfter(() =>
        client().connection.sendNotification(DidChangeWatchedFilesNotification.type, { changes }),
      );
      assert.deepEqual(await editor.findings(), ['ambiguous-person:teacher']);
    });

    it('reports a damaged decision file, leaves it alone and goes on marking', async () => {
      await writeFile(decisionPathOf(path), '{ broken');
      const editor = await open();
      assert.deepEqual(await editor.findings(), ['ambiguous-person:teacher']);
      assert.match(client().warnings.join(), /not valid JSON/);
      await assert.rejects(editor.fix('teacher', /not a person here/), /not valid JSON/);
      assert.equal(await readFile(decisionPathOf(path), 'utf8'), '{ broken');
    });
  });
});

describe('server: tag commands', () => {
  const client = useClient();
  const run = async (editor: Editor, operation: TagOperation) => {
    const result = await client().connection.sendRequest(ComputeTagEdits, {
      uri: editor.uri,
      operation,
    });
    assert.equal(result.version, editor.document.version);
    await editor.apply(result.edits);
    return result.message;
  };

  it('tags the sure people only, once, and strips the tags again', async () => {
    const text = 'The engineer hurt herself.\n\nThe teacher left. Type `<tgF>`.';
    const editor = await client().open(text);
    assert.equal(await run(editor, { kind: 'tag-sure' }), 'Tagged 1 mention.');
    assert.equal(editor.text, text.replace('engineer', '<tgF>engineer</tgF>'));
    assert.match((await run(editor, { kind: 'tag-sure' })) ?? '', /no untagged person/);
    await run(editor, { kind: 'strip', ranges: [] });
    assert.equal(editor.text, text);
  });

  // Bars mark the selection.
  const selections = [
    ['The police off||icer left.', 'The <tgF>police officer</tgF> left.'],
    ['The zorb||er left.', 'The <tgF>zorber</tgF> left.'],
    ['||I am ready.', '<tgF>I</tgF> am ready.'],
    ['The| chief zor|ber left.', 'The <tgF>chief zorber</tgF> left.'],
    ['|The teacher| left.', 'The <tgF>teacher</tgF> left.'],
    [
      '|The teacher met a lawyer.\n\nIt rained.|',
      'The <tgF>teacher</tgF> met a <tgF>lawyer</tgF>.\n\nIt rained.',
    ],
    ['The |<tgM>zorber</tgM>| left.', 'The <tgF>zorber</tgF> left.'],
    ['Run `the |teacher|` now.', 'Run `the teacher` now.'],
    ['The <tgM>|teacher| left.', 'The <tgM>teacher left.'],
  ];
  for (const [marked = '', expected] of selections) {
    it(`tags the selection in ${JSON.stringify(marked)}`, async () => {
      const editor = await client().open(marked.replaceAll('|', ''));
      const start = editor.document.positionAt(marked.indexOf('|'));
      const end = editor.document.positionAt(marked.lastIndexOf('|') - 1);
      await run(editor, { kind: 'tag-ranges', ranges: [{ start, end }], choice: 'feminine' });
      assert.equal(editor.text, expected);
    });
  }
});
