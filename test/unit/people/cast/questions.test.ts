import assert from 'node:assert/strict';
import { parse } from 'csv-parse/sync';
import { stringify, type Options } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import type { SourceDocument } from '../../../../src/core/formats/segment';
import {
  listQuestions,
  matchAnswers,
  readAnswers,
  writeQuestions,
} from '../../../../src/core/people/questions';
import { decodeText } from '../../../../src/host/text-file';
import { dialogue, documentOf, NOTHING_STORED, read } from './support';

const LINES = [
  'Alex> I am tired.',
  'Maria> A nurse called a nurse; "why?", Ștefan asked.',
  'Maria> The doctor said she was late.',
  '> You are early.',
];
const SCENE = dialogue(...LINES);
const ANSWERED = [
  ['nurse M', 'nurse F', 'Ștefan M', 'doctor F'],
  'feminine',
  { addressee: 'masculine' },
];

function sheetOf(document: SourceDocument, answers: string[] = []): string[][] {
  const csv = writeQuestions(listQuestions(document, read(document).analysis, 'scene.vtt'));
  return parse(csv, { bom: true }).map((row, index) =>
    index > 0 ? row.with(1, answers[index - 1] ?? '') : row,
  );
}

function take(csv: string, document = SCENE, file = 'scene.vtt') {
  const { store, ...counts } = matchAnswers(
    readAnswers(csv),
    document,
    read(document).analysis,
    file,
  );
  const { mentions, speakers, analysis } = read(document, store(NOTHING_STORED));
  return { ...counts, mentions, outcome: [mentions, speakers[0], analysis.documentVoices] };
}

describe('the questions for a client', () => {
  it('are the open people, speakers and voices, each in its sentence', () => {
    assert.deepEqual(
      sheetOf(SCENE).map((row) => row.slice(0, 3)),
      [
        ['Person', 'Answer (F or M)', 'Context'],
        ['Alex (speaker)', '', '“[[I]] am tired.”'],
        ['nurse', '', '“A [[nurse]] called a nurse; "why?", Ștefan asked.”'],
        ['nurse', '', '“A nurse called a [[nurse]]; "why?", Ștefan asked.”'],
        ['The addressee (“you”)', '', '“[[You]] are early.”'],
      ],
    );
  });

  it('open in Excel as UTF-8, with no cell that is a formula or a number', () => {
    const document = dialogue(
      '=1+1> I won.',
      '@SUM> I lost.',
      '007> =HYPERLINK("x") said the nurse.',
      '007> I ran.',
    );
    const csv = writeQuestions(listQuestions(document, read(document).analysis, '-x.srt'));
    assert.match(csv, /^\uFEFF"Person",.*\r\n/);
    const cells = parse(csv, { bom: true }).flat();
    assert.ok(cells.includes("'=1+1 (speaker)"));
    assert.deepEqual(
      cells.filter((cell) => /^[=+@-]|^[\d.,/e ]+$/.test(cell)),
      [],
    );
  });
});

describe("a client's answers", () => {
  const rows = sheetOf(SCENE, ['woman', 'M', 'Feminin', 'bărbat']);
  const saved = (encoding: string, options: Options) =>
    decodeText(iconv.encode(stringify(rows, options), encoding)).content;
  const forms = {
    'with semicolons in Windows-1250': saved('windows-1250', {
      delimiter: ';',
      record_delimiter: 'windows',
    }),
    'as Unicode text': saved('utf-16', { delimiter: '\t' }),
    'in Windows-1252 with CR': saved('windows-1252', { record_delimiter: 'mac' }),
    'under a title and blank rows': `sep=;\nGenders, round 2\n;;\n${saved('utf-8', { delimiter: ';' })}\n;;\n`,
    'without the ID column': stringify(rows.map((row) => row.slice(0, -1))),
    'by an Excel that kept each row in one cell': stringify(
      sheetOf(SCENE).map((row, index) => [
        stringify([row]).trim(),
        index > 0 ? rows[index]?.[1] : '',
      ]),
      { delimiter: ';' },
    ),
  };
  for (const [form, csv] of Object.entries(forms)) {
    it(`are read when saved ${form}`, () => {
      assert.deepEqual(take(csv).problems, []);
      assert.deepEqual(take(csv).outcome, ANSWERED);
    });
  }

  it('are read in any order of rows and columns', () => {
    const [header = [], ...body] = rows;
    const shuffled = <T>(items: T[]) => fc.shuffledSubarray(items, { minLength: items.length });
    fc.assert(
      fc.property(
        shuffled(body),
        shuffled([...header.keys()]),
        fc.constantFrom(',', ';', '\t'),
        (order, columns, delimiter) => {
          const csv = stringify(
            [header, ...order].map((row) => columns.map((at) => row[at])),
            { delimiter },
          );
          assert.deepEqual(take(csv).outcome, ANSWERED);
        },
      ),
      { seed: 6, numRuns: 30 },
    );
  });

  it('find their people after edits and in a renamed file', () => {
    const edited = dialogue(...LINES.map((line) => line.replace('A nurse', 'Then a nurse')));
    assert.deepEqual(take(stringify(rows), edited).outcome, ANSWERED);
    assert.deepEqual(take(stringify(rows), SCENE, 'final.vtt').outcome, ANSWERED);
  });

  it('are not used for another file', () => {
    assert.equal(
      take(stringify(rows), dialogue('Alex> I am late.', '> You are kind.'), 'other.vtt').taken,
      0,
    );
  });

  it('that cannot be used are named by line, and the rest are taken', () => {
    const sheet = sheetOf(SCENE, ['both', 'B', 'F', 'M']);
    const { taken, problems, mentions } = take(stringify([...sheet, sheet[4]?.with(1, 'F')]));
    assert.deepEqual([taken, mentions.slice(0, 2)], [1, ['nurse ?', 'nurse F']]);
    assert.deepEqual(problems, [
      'Line 2: “Alex” must be F or M.',
      'Line 3: “B” is not a gender. Write F or M.',
      'Line 5: “The addressee (“you”)” has another answer in another row.',
      'Line 6: “The addressee (“you”)” has another answer in another row.',
    ]);
  });

  it('do not pass to another person, nor override a tag in silence', () => {
    const csv = stringify(sheetOf(documentOf(['A nurse opened the door.']), ['F']));
    assert.match(take(csv, documentOf(['A nurse went home.'])).problems.join(), /was not found/);
    assert.match(
      take(csv, documentOf(['A <tgM>nurse</tgM> opened the door.'])).problems.join(),
      /has a tag/,
    );
  });

  it('are refused whole when the sheet is another or is cut short', () => {
    assert.throws(
      () => readAnswers('English,Romanian\nnurse,asistent\n'),
      /No row has the headings/,
    );
    assert.throws(() => readAnswers('ID,Answer\np-1,F\n"p-2,M\n'), /Line 3: a quotation mark/);
  });
});

describe('an answer about a role of a tagged “I”', () => {
  it('is taken, since that tag binds only its own sentence', () => {
    const document = documentOf(['<tgM>I</tgM> came. I am a teacher.']);
    const { taken, problems } = take(stringify(sheetOf(document, ['F'])), document);
    assert.deepEqual({ taken, problems }, { taken: 1, problems: [] });
  });
});
