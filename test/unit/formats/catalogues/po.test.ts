import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { po as reference } from 'gettext-parser';
import { formatNamed } from '../../../../src/core/formats';
import { sliceSpan } from '../../../../src/core/text/span';
import { firstSegment, shown } from '../support';
import { allConfirmed, capitals, identity, read, remarksOn, targetsOf } from './support';

const HEADER = String.raw`msgid ""
msgstr ""
"Language: ro_RO\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=n==1?0:n%100<20?1:2;\n"

`;
const FILES = 'msgid "%d file"\nmsgid_plural "%d files"\n';
const readBody = (body: string) => read('po', HEADER + body);

function translated(body: string, wordings: (string | undefined)[], confirmed = false): string {
  const document = readBody(body);
  const options = confirmed ? allConfirmed(document) : { language: 'ro' };
  return document.write(targetsOf(document, wordings), options).replace(HEADER, '');
}

function assertCompiles(content: string): void {
  const { status, stderr } = spawnSync('msgfmt', ['-c', '-o', '-', '-'], { input: content });
  assert.equal(status, 0, `${String(stderr)}\n${content}`);
}

describe('PO files', () => {
  it('adds no plural form without a target language', () => {
    const content = `${FILES}msgstr[0] "%d ファイル"\n`;
    assert.equal(formatNamed('po').parse(content).write(new Map()), content);
  });

  it('reads contexts, notes, wrapped strings and escapes, and skips obsolete entries', () => {
    const document = readBody(String.raw`# Old note
#~ msgid "Gone"
#~ msgstr "Dus"

# Ask Maria.
#. A button
#. on the toolbar
#: a.c:1
msgctxt "verb"
msgid "Open \"caf\303\251\" "
  "now"
msgstr ""
`);
    const segment = firstSegment(document);
    assert.deepEqual(shown(document), ['Open "café" now']);
    assert.deepEqual(segment.notes, ['verb', 'A button on the toolbar', 'Ask Maria.']);
    assert.equal(
      sliceSpan(document.content, segment.toFileSpan({ start: 6, end: 10 })),
      'caf\\303\\251',
    );
  });

  it('gives existing translations their state, and leaves them alone', () => {
    const body = 'msgid "Yes"\nmsgstr "Da"\n\n#, fuzzy\nmsgid "No"\nmsgstr "Nu"\n';
    const targets = readBody(body).segments.map(({ target }) => [target?.text, target?.state]);
    assert.deepEqual(targets, [
      ['Da', 'translated'],
      ['Nu', 'draft'],
    ]);
    assert.equal(translated(body, ['Da', 'Nu']), body);
  });

  it('marks machine output fuzzy, and clears the mark when it is confirmed', () => {
    assert.equal(
      translated('#: a.c:1\nmsgid "Yes"\nmsgstr ""\n', ['Da']),
      '#: a.c:1\n#, fuzzy\nmsgid "Yes"\nmsgstr "Da"\n',
    );
    const draft = '#, fuzzy, c-format\n#| msgid "Yeah"\nmsgid "Yes"\nmsgstr "Da"\n';
    assert.equal(translated(draft, ['Da'], true), '#, c-format\nmsgid "Yes"\nmsgstr "Da"\n');
  });

  it('clears the mark wherever it stands among the flags', () => {
    for (const flags of [', c-format, fuzzy', ', fuzzy c-format', ', c-format fuzzy']) {
      const written = translated(`#${flags}\nmsgid "Yes"\nmsgstr "Da"\n`, ['Da'], true);
      assert.equal(written, '#, c-format\nmsgid "Yes"\nmsgstr "Da"\n');
    }
  });

  it('writes three forms, and stays fuzzy until all are confirmed', () => {
    const body = `${FILES}msgstr[0] ""\nmsgstr[1] ""\n`;
    const forms = ['⟦0⟧ fișier', '⟦0⟧ fișiere', '⟦0⟧ de fișiere'];
    assert.deepEqual(
      readBody(body).segments.map(({ atoms }) => atoms[0]?.count),
      [1, 12, 25],
    );
    assert.equal(
      translated(body, forms, true),
      `${FILES}msgstr[0] "%d fișier"\nmsgstr[1] "%d fișiere"\nmsgstr[2] "%d de fișiere"\n`,
    );
    assert.match(translated(body, forms.slice(0, 2), true), /^#, fuzzy/);
  });

  it('tells the counter from the other placeholders', () => {
    const counts = (one: string, many: string) =>
      readBody(`msgid "${one}"\nmsgid_plural "${many}"\nmsgstr[0] ""\n`)
        .segments.at(-1)
        ?.atoms.map(({ count }) => count);
    assert.deepEqual(counts('%s likes %s photo', '%s likes %s photos'), [undefined, 25]);
    assert.deepEqual(counts('The word %s is banned', 'The words %s are banned'), [undefined]);
  });

  it('gives Hindi two forms, the first of which shows its number', () => {
    const document = read(
      'po',
      `${HEADER}msgid "One file"\nmsgid_plural "%d files"\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""\n`,
      'hi',
    );
    const written = document.write(capitals(document), allConfirmed(document, 'hi'));
    assert.match(
      written,
      /Language: hi\\n[^]*nplurals=2[^]*\[0\] "%d FILES"\nmsgstr\[1\] "%d FILES"\n$/,
    );
    assertCompiles(written);
  });

  it('fills in the header of a template, or makes one', () => {
    const template =
      '#, fuzzy\nmsgid ""\nmsgstr ""\n"Language: \\n"\n"Content-Type: text/plain; charset=CHARSET"\n\n';
    for (const header of [template, '']) {
      const document = read('po', `${header}${FILES}msgstr[0] ""\nmsgstr[1] ""\n`);
      const written = document.write(capitals(document), allConfirmed(document));
      const { headers } = reference.parse(written);
      assert.deepEqual(
        [headers.Language, headers['Content-Type']],
        ['ro', 'text/plain; charset=UTF-8'],
      );
      assert.doesNotMatch(written, /fuzzy/);
      assertCompiles(written);
    }
  });

  it('takes the source from an English catalogue of keys', () => {
    const body = 'msgid "menu.open"\nmsgstr "Open"\n\nmsgid "Close"\nmsgstr "Close"\n';
    const document = read('po', HEADER.replace('ro_RO', 'en') + body);
    assert.deepEqual(
      document.segments.map(({ text, target }) => [text, target]),
      [
        ['Open', undefined],
        ['Close', undefined],
      ],
    );
  });

  it('numbers directives that move, and doubles a percent sign', () => {
    const body = '#, c-format\nmsgid "%s sold %s at 5%%"\nmsgstr ""\n';
    assert.match(translated(body, ['⟦0⟧ vinde ⟦1⟧ cu 5%'], true), /msgstr "%s vinde %s cu 5%%"/);
    const moved = translated(body, ['⟦1⟧ de la ⟦0⟧'], true);
    assert.equal(
      moved,
      body.replace('""', () => '"%2$s de la %1$s"'),
    );
    assertCompiles(HEADER + moved);
  });

  it('keeps an entry fuzzy, and says why, if its directives cannot work', () => {
    const body = '#, python-format\nmsgid "%s sold %d"\nmsgstr ""\n';
    for (const wording of ['⟦1⟧ de la ⟦0⟧', '⟦0⟧ vinde']) {
      assert.match(translated(body, [wording], true), /^#, fuzzy/);
      assert.match(remarksOn(readBody(body), [wording]).join(), /stays fuzzy/);
    }
    assert.deepEqual(remarksOn(readBody(body), ['⟦0⟧ vinde ⟦1⟧']), []);
  });

  it('lets the form for one spell out its number', () => {
    const body = `#, c-format\n${FILES}msgstr[0] ""\n`;
    const written = translated(body, ['Un fișier', '⟦0⟧ fișiere', '⟦0⟧ de fișiere'], true);
    assert.doesNotMatch(written, /fuzzy/);
    assertCompiles(HEADER + written);
    assert.match(translated(body, ['Un fișier', 'Câteva', '⟦0⟧ de fișiere'], true), /fuzzy/);
  });

  it('gives a label its access key again', () => {
    const body = ['&File', 'E&xit', 'Q&A'].map((id) => `msgid "${id}"\nmsgstr ""\n`).join('');
    assert.deepEqual(shown(readBody(body)), ['File', 'Exit', 'Q&A']);
    assert.deepEqual(
      translated(body, ['Un fișier', 'Ieșire', 'Întrebări']).match(/(?<=msgstr ).*/g),
      ['"Un &fișier"', '"&Ieșire"', '"Întrebări"'],
    );
  });

  it('reads an ICU message in a msgid, and its translation', () => {
    const body =
      'msgid "{n, plural, one {a day} other {days}}"\nmsgstr "{n, plural, one {o zi} other {zile}}"\n';
    assert.deepEqual(
      readBody(body).segments.map(({ target }) => target?.text),
      ['o zi', undefined, 'zile'],
    );
    assert.match(
      translated(body, [undefined, 'câteva']),
      /"\{n, plural, one \{o zi\} few \{câteva\} other \{zile\}\}"/,
    );
  });

  const malformed: [string, RegExp][] = [
    ['msgid "a\nmsgstr ""', /Line 1: .*no closing quote/],
    ['msgid "a"\n\nmsgid "b"\nmsgstr ""', /Line 1: .*no msgstr/],
    ['msgid "a"\nmsgstr "C:\\dir"', /Line 2: .*not an escape/],
    ['msgid "a"\rmsgstr[0] ""', /Line 2: expected msgstr,/],
    ['msgid "a"\nmsgstr ""\n<<<<<<< HEAD', /Line 3: .*<<<<<<</],
    ['msgid\nmsgstr ""', /Line 1: msgid has no string/],
  ];
  for (const [content, cause] of malformed) {
    it(`refuses ${JSON.stringify(content)}`, () => assert.throws(() => read('po', content), cause));
  }

  const piece = fc.constantFrom(
    'word',
    ' ',
    'a rather long run of words ',
    '"',
    '\\',
    '\n',
    '\t',
    'ă',
    '# ',
    '%s',
    '%d',
    '%%',
    '<b>',
    '</b>',
  );
  const text = fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join(''));
  const entry = fc.record({ text, isPlural: fc.boolean(), msgctxt: fc.constantFrom('', 'menu') });
  const file = fc
    .tuple(
      fc.array(entry, { minLength: 1, maxLength: 6 }),
      fc.constantFrom('\n', '\r\n'),
      fc.constantFrom(20, 76),
    )
    .map(([entries, eol, foldLength]) => {
      const translations: Parameters<typeof reference.compile>[0]['translations'] = {
        '': {},
        menu: {},
      };
      entries.forEach(({ text, isPlural, msgctxt }, index) => {
        const msgid = text.replace(/^\s*/, `$&Id ${index} `);
        const plural = isPlural && { msgid_plural: msgid, msgstr: ['', ''] };
        Object.assign(translations[msgctxt] ?? {}, {
          [msgid]: { msgid, msgctxt, msgstr: [''], comments: { flag: 'c-format' }, ...plural },
        });
      });
      return reference
        .compile({ charset: 'utf-8', headers: {}, translations }, { eol, foldLength })
        .toString();
    });

  it('reads and writes what gettext-parser does, and changes nothing else', () => {
    const property = fc.property(file, (content) => {
      const document = read('po', content);
      assert.equal(document.write(new Map()), content);
      const { translations } = reference.parse(
        document.write(identity(document), { language: 'ro' }),
      );
      const entries = Object.values(translations)
        .flatMap((each) => Object.values(each))
        .filter(({ msgid }) => msgid);
      assert.equal(entries.length, content.split('c-format').length - 1);
      for (const { msgid, msgid_plural, msgstr, comments } of entries) {
        assert.deepEqual(msgstr, msgid_plural ? [msgid, msgid, msgid] : [msgid]);
        assert.equal(comments?.flag, 'fuzzy, c-format');
      }
    });
    fc.assert(property, { seed: 3, numRuns: 150 });
  });

  it('passes msgfmt -c with confirmed targets', () => {
    const property = fc.property(file, (content) => {
      const document = read('po', content);
      const written = document.write(capitals(document), allConfirmed(document));
      assert.doesNotMatch(written, /fuzzy/);
      assertCompiles(written);
    });
    fc.assert(property, { seed: 4, numRuns: 40 });
  });
});
