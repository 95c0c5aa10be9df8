import assert from 'node:assert/strict';
import fc from 'fast-check';
import { formatNamed, formatOfPath } from '../../../src/core/formats';
import { MAX_FILE_BYTES } from '../../../src/core/formats/limits';
import { plainRichText } from '../../../src/core/text/rich-text';
import { inCapitals, parseText, pseudoTranslated, shown, writeWith } from './support';

const WRAPPED = [
  'The committee met on Monday and asked the new treasurer, Ms',
  'Okafor, to explain the accounts. She spoke for an hour.',
  'Nobody had any questions, so the chair closed the meeting and',
  'sent everyone home.',
];

describe('formats', () => {
  it('are found by name and by extension', () => {
    assert.equal(formatOfPath('C:\\Docs\\Read Me.MD')?.name, 'markdown');
    assert.equal(formatOfPath('notes.txt')?.name, 'text');
    assert.equal(formatOfPath('notes.md.rtf'), undefined);
    assert.throws(() => formatNamed('rtf'), /no format named "rtf".*text, markdown/);
  });

  it('refuse a file over the size limit by name', () => {
    assert.throws(() => parseText('a'.repeat(MAX_FILE_BYTES + 1)), /limit of 50 MB/);
  });
});

describe('plain text', () => {
  for (const [name, lineEnd] of Object.entries({ LF: '\n', CRLF: '\r\n', CR: '\r' })) {
    it(`joins hard-wrapped lines and wraps them again with ${name}`, () => {
      const document = parseText(WRAPPED.map((line) => `  ${line}${lineEnd}`).join(''));
      assert.deepEqual(shown(document), [WRAPPED.join(' ')]);
      const lines = pseudoTranslated(document).split(lineEnd).slice(0, -1);
      assert.ok(lines.length > WRAPPED.length);
      for (const line of lines) assert.match(line, /^ {2}\S.{0,60}$/);
      assert.equal(
        lines
          .map((line) => line.trim())
          .join(' ')
          .replaceAll('ăț', ''),
        WRAPPED.join(' '),
      );
    });
  }

  const keptLines = {
    'an address': ['Ms Ana Pop', '12 Long Street', 'Cluj, Romania'],
    'a list without bullets': ['apples', 'brown bread', 'milk'],
    'one sentence a line': [
      'The nurse thanked the surgeon for the help that he had given.',
      'The lawyer asked the clerk for the papers that she had signed.',
    ],
    verse: [
      'The river runs below the sleeping town,',
      'And carries all the lanterns to the sea',
      'While we stay here.',
    ],
    'a greeting': ['Dear Ms Pop,', 'thank you for your letter.'],
    'mail headers': [
      'From: the office of the director of studies and of research',
      'Subject: Your visit.',
    ],
  };
  for (const [name, lines] of Object.entries(keptLines)) {
    it(`keeps the lines of ${name}`, () =>
      assert.deepEqual(shown(parseText(lines.join('\n'))), lines));
  }

  it('joins a short line whose sentence goes on', () => {
    assert.deepEqual(shown(parseText('She asked the\nDirector for help.')), [
      'She asked the Director for help.',
    ]);
  });

  it('does not take a number at the start of a wrapped line for a bullet', () => {
    const lines = [
      'The school opened its doors to the first pupils in the year',
      '950. It never closed.',
    ];
    assert.deepEqual(shown(parseText(lines.join('\n'))), [lines.join(' ')]);
  });

  it('keeps bullets, indentation, rules, quotation marks and columns', () => {
    const document = parseText(
      'Staff\n=====\n\n  - a nurse \n  b) a cook\n\n> > hello\nName\tRole',
    );
    assert.equal(
      inCapitals(document),
      'STAFF\n=====\n\n  - A NURSE \n  b) A COOK\n\n> > HELLO\nNAME\tROLE',
    );
    assert.deepEqual(
      document.segments.map(({ block }) => block),
      ['paragraph', 'list-item', 'list-item', 'quote', 'paragraph'],
    );
  });

  it('has no segment for blank and symbol-only text', () => {
    assert.deepEqual(parseText('\n  \n*** 42 ***\nhttps://example.com\n').segments, []);
  });

  it('reads no-break spaces as spaces, and colour codes as markup', () => {
    const document = parseText('\x1B[32mA\u00A0cook ran 5\u00A0km.');
    assert.deepEqual(shown(document), ['⟦\x1B[32m⟧A cook ran 5\u00A0km.']);
  });

  it('keeps a target on its line', () => {
    assert.equal(
      writeWith(parseText('One.\nTwo.'), () => plainRichText('a\nb')),
      'a b\na b',
    );
  });

  it('gives ids that are unique and survive tags and edits elsewhere', () => {
    const ids = (content: string) => parseText(content).segments.map(({ id }) => id);
    const before = ids('The cook left.\n\nYes.\n\nYes.');
    assert.equal(new Set(before).size, 3);
    assert.deepEqual(ids('New.\n\nThe <tgF>cook</tgF> left.\n\nYes.\n\nYes.').slice(1), before);
  });

  it('changes nothing but letters and wrapping, whatever the text', () => {
    const unit = fc.constantFrom(
      'the ',
      'Cook',
      '. ',
      '\n',
      '\r\n',
      '- ',
      '\t',
      '%s',
      '😀',
      '> ',
      ' ',
      '\uFFFC',
    );
    const property = fc.property(fc.string({ unit, maxLength: 60, size: 'max' }), (content) => {
      const document = parseText(content);
      assert.equal(
        writeWith(document, (segment) => segment),
        content,
      );
      const essence = (text: string) => text.replace(/[\s>]/g, '').toUpperCase();
      assert.equal(essence(inCapitals(document)), essence(content));
    });
    fc.assert(property, { seed: 3, numRuns: 400 });
  });
});
