import assert from 'node:assert/strict';
import { DiagnosticSeverity, HoverRequest, type MarkupContent } from 'vscode-languageserver';
import { SetFileEnabled } from '../../src/protocol/messages';
import { until, useClient, type Editor } from './client';

describe('server: marking', () => {
  const client = useClient();
  const severities = ({ uri }: Editor) =>
    client()
      .diagnostics.get(uri)
      ?.map(({ severity }) => severity);
  const hover = async (editor: Editor, words: string) => {
    const result = await client().connection.sendRequest(HoverRequest.type, {
      textDocument: { uri: editor.uri },
      position: editor.rangeOf(words).start,
    });
    return (result?.contents as MarkupContent | undefined)?.value;
  };

  it('hints at open and inferred people, with no model', async () => {
    client().models.installed.clear();
    const editor = await client().open(
      '😀 The **teacher** left.\r\n\r\nThe engineer hurt herself.',
    );
    assert.deepEqual(await editor.findings(), [
      'ambiguous-person:teacher',
      'inferred-gender:engineer',
    ]);
    assert.deepEqual(severities(editor), [DiagnosticSeverity.Hint, DiagnosticSeverity.Hint]);
    const { marks, openPeople } = await editor.marks();
    assert.deepEqual(
      marks.map(({ state, gender }) => `${state} ${gender}`),
      ['open ambiguous', 'inferred feminine'],
    );
    assert.equal(openPeople, 1);
    assert.deepEqual(client().models.engines, []);
  });

  it('warns of broken and contradicting tags', async () => {
    const editor = await client().open('The <tgM>engineer</tgM> hurt herself.\n\nIt is <tgF>late.');
    assert.deepEqual(await editor.findings(), ['broken-tag:<tgF>', 'contradicting-tag:engineer']);
    assert.deepEqual(severities(editor), [DiagnosticSeverity.Warning, DiagnosticSeverity.Warning]);
  });

  it('does not ask where the Romanian is the same, of nobody in particular, or in code', async () => {
    const editor = await client().open('The victim left. Users can log in. Run `the teacher`.');
    assert.deepEqual(await editor.findings(), []);
  });

  it('follows edits, and clears its diagnostics on closing', async () => {
    const editor = await client().open('The teacher left.');
    await editor.replace('teacher', 'lawyer');
    assert.deepEqual(await editor.findings(), ['ambiguous-person:lawyer']);
    await editor.replace('left', 'came');
    await editor.close();
    await until(() => client().diagnostics.get(editor.uri)?.length === 0, 'no diagnostics');
  });

  it('is quiet in another language until it is switched on', async () => {
    const editor = await client().open('Un manager este în birou și nu vrea să plece de la masă.');
    const switchTo = (enabled: boolean | null) =>
      editor.marksAfter(() =>
        client().connection.sendNotification(SetFileEnabled, { uri: editor.uri, enabled }),
      );
    assert.equal((await editor.marks()).status, 'not-english');
    assert.deepEqual(await editor.findings(), []);
    assert.equal((await switchTo(true)).status, 'active');
    assert.equal((await switchTo(false)).status, 'off');
    assert.equal((await switchTo(null)).status, 'not-english');
  });

  it('takes settings for each document, and follows their changes', async () => {
    client().settings = (uri) => ({ enable: uri !== 'untitled:off' });
    const off = await client().open('The teacher left.', 'untitled:off');
    const on = await client().open('The teacher met the lawyer.');
    assert.deepEqual([await off.findings(), await off.actionsAt('teacher')], [[], []]);
    await on.marksAfter(() =>
      client().configure({ ambiguousSeverity: 'warning', notPeople: ['lawyer'] }),
    );
    assert.deepEqual(await on.findings(), ['ambiguous-person:teacher']);
    assert.deepEqual(severities(on), [DiagnosticSeverity.Warning]);
  });

  it('names each wrong setting once, and goes on', async () => {
    await client().configure({ beam: 0, notPeople: ['lawyer', 3], romanian: { roles: 'x' } });
    await client().open('The teacher left.');
    const editor = await client().open('The teacher met the lawyer.');
    assert.deepEqual(await editor.findings(), ['ambiguous-person:teacher']);
    const named = client().warnings.map((each) => /genus\.[\w.]+/.exec(each)?.[0]);
    assert.deepEqual(named, ['genus.notPeople', 'genus.beam', 'genus.romanian.roles']);
  });

  it('says why a document is unreadable', async () => {
    const { status, problem } = await (await client().open(`${'>'.repeat(300)} a`)).marks();
    assert.equal(status, 'unreadable');
    assert.match(problem ?? '', /200 levels/);
  });

  it('shows the evidence and both Romanian forms in a hover', async () => {
    const editor = await client().open('The teacher hurt herself.');
    assert.match(
      (await hover(editor, 'teacher')) ?? '',
      /feminine[^]*herself[^]*\*\*profesoara\*\*.*\*\*profesorul\*\*/,
    );
    assert.equal(await hover(editor, 'hurt'), undefined);
  });

  it("keeps the user's words as text in a hover", async () => {
    const roles = [
      { english: 'teacher', masculine: 'dascăl', feminine: 'dascăliță [x](command:y) *z*' },
    ];
    await client().configure({ romanian: { roles } });
    const shown = (await hover(await client().open('The teacher left.'), 'teacher')) ?? '';
    assert.ok(shown.includes('\\[x\\]\\(command\\:y\\) \\*z\\*'), shown);
  });
});
