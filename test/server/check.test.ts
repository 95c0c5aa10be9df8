import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { URI } from 'vscode-uri';
import { ComputeFixes, ComputeRegender, PairFiles } from '../../src/protocol/check';
import { sourcePathsFor } from '../../src/server/check/sources';
import { until, useClient, type Editor } from './client';

describe('server: checking a translation', () => {
  const client = useClient();
  let folder: string;
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'genus check '))));
  afterEach(() => rmSync(folder, { recursive: true }));
  const uriOf = (name: string) => URI.file(join(folder, name)).toString();
  const ownDiagnostics = ({ uri }: Editor) =>
    (client().diagnostics.get(uri) ?? []).filter(({ code }) =>
      /^(?:wrong|broken|changing)-(?!tag)/.test(String(code)),
    );
  const shows = (editor: Editor, ...words: string[]) =>
    until(
      () =>
        ownDiagnostics(editor)
          .map(({ range }) => editor.document.getText(range))
          .join() === words.join(),
      `problems on “${words.join()}”`,
    );

  it('marks a bilingual target, points to the evidence, and mends it', async () => {
    const entry = (target: string) => `msgid "The teacher hurt herself."\nmsgstr "${target}"\n`;
    const editor = await client().open(
      entry('Profesorul obosit s-a rănit.'),
      uriOf('ro.po'),
      'plaintext',
    );
    await shows(editor, 'Profesorul');
    const [related] = ownDiagnostics(editor)[0]?.relatedInformation ?? [];
    assert.deepEqual(related?.location.range, editor.rangeOf('herself'));
    await editor.fix('obosit', /Correct the gender/);
    assert.equal(editor.text, entry('Profesoara obosită s-a rănit.'));
    await shows(editor);
  });

  it('checks NAME.ro.md against its source on disk, and then in the editor', async () => {
    writeFileSync(join(folder, 'a.md'), 'The <tgF>teacher</tgF> is here.');
    const translation = await client().open('Profesorul este aici și așteaptă.', uriOf('a.ro.md'));
    await shows(translation, 'Profesorul');
    const source = await client().open('The <tgF>teacher</tgF> is here.', uriOf('a.md'));
    await source.replace('<tgF>teacher</tgF>', '<tgM>teacher</tgM>');
    await shows(translation);
  });

  it('checks a pair that the user picks, in either order, and mends all of it', async () => {
    const source = await client().open('My aunt is tired. My sister is here.');
    const translation = await client().open('Unchiul meu este obosit. Fratele meu este aici.');
    const { connection } = client();
    const pair = await connection.sendRequest(PairFiles, { uris: [source.uri, translation.uri] });
    assert.deepEqual(pair, {
      source: source.uri,
      translation: translation.uri,
      problems: 2,
      coverage: '2 of 2 sentences checked.',
    });
    await translation.apply(
      (await connection.sendRequest(ComputeFixes, { uri: translation.uri })).edits,
    );
    assert.equal(translation.text, 'Mătușa mea este obosită. Sora mea este aici.');
    await assert.rejects(
      connection.sendRequest(PairFiles, { uris: [source.uri, source.uri] }),
      /one file in English/,
    );
  });

  it('does not let untranslated units pass for checked ones', async () => {
    const messageFor = async (name: string, first: string) => {
      const text = `msgid "It is late."\nmsgstr "${first}"\n\nmsgid "My aunt is here."\nmsgstr ""\n`;
      const { uri } = await client().open(text, uriOf(name), 'plaintext');
      return (await client().connection.sendRequest(ComputeFixes, { uri })).message;
    };
    assert.equal(
      await messageFor('half.po', 'Este târziu.'),
      'No wrong gender was found. 1 of 2 units checked; 1 has no translation.',
    );
    await assert.rejects(messageFor('new.po', ''), /no translation to check/);
  });

  it('holds a text with no source to the speaker that is set, and regenders it', async () => {
    await client().configure({ speaker: 'feminine' });
    const romanian = await client().open('Sunt obosit și nu știu dacă ești pregătit.');
    await shows(romanian, 'obosit');
    const hindi = await client().open('मैं घर जाता हूँ।');
    await shows(hindi, 'जाता');
    const request = { uri: romanian.uri, voices: { addressee: 'feminine' as const } };
    await romanian.apply((await client().connection.sendRequest(ComputeRegender, request)).edits);
    assert.equal(romanian.text, 'Sunt obosit și nu știu dacă ești pregătită.');
  });

  it('knows the usual names of a source', () => {
    const first = (path: string) => sourcePathsFor(join(path), 'ro')[0];
    assert.equal(first('docs/guide.ro.md'), join('docs/guide.md'));
    assert.equal(first('locales/ro-RO.json'), join('locales/en.json'));
    assert.equal(first('locales/ro/app.json'), join('locales/en/app.json'));
    assert.equal(first('docs/intro.md'), undefined);
  });
});
