import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import { formatNamed } from '../../../src/core/formats';
import { plainRichText } from '../../../src/core/text/rich-text';
import { inCapitals, pseudoTranslated, shown, writeWith } from './support';

interface Parsed {
  errors: unknown[];
  cues: { id: string; startTime: number; endTime: number; text: string }[];
}
const { WebVTTParser } = createRequire(__filename)('webvtt-parser') as {
  WebVTTParser: new () => { parse(text: string): Parsed };
};

const timing = (at: number) => `00:00:${10 + at}.000 --> 00:00:${11 + at}.000`;
const FILES = {
  vtt: (cues: string[]) => `WEBVTT\n${cues.map((cue, at) => `\n${timing(at)}\n${cue}\n`).join('')}`,
  srt: (cues: string[]) => cues.map((cue, at) => `${at + 1}\n${timing(at)}\n${cue}\n`).join('\n'),
};
const read = (...cues: string[]) => formatNamed('vtt').parse(FILES.vtt(cues));
const cuesOf = (text: string) => new WebVTTParser().parse(text).cues;

function translate(cues: string[], targets: string[], name: 'vtt' | 'srt' = 'vtt') {
  const document = formatNamed(name).parse(FILES[name](cues));
  const given = new Map(
    document.segments.map(({ id }, at) => [id, plainRichText(targets[at] ?? '')]),
  );
  const remarks = document.review?.(given, { language: 'ro' }).map(({ message }) => message);
  return { text: document.write(given, { language: 'ro' }), remarks };
}

describe('subtitles', () => {
  for (const [cues, expected] of [
    [
      ['Hi. It is cold', 'in here. Come in.'],
      ['Hi.', 'It is cold in here.', 'Come in.'],
    ],
    [['I met Dr.', 'Hill today.'], ['I met Dr. Hill today.']],
    [['I think...', '...we should go.'], ['I think we should go.']],
    [['<i>It is cold</i>', '<i>in here.</i>'], ['It is cold in here.']],
    [
      ['Ann Hill', 'Tom Dale'],
      ['Ann Hill', 'Tom Dale'],
    ],
    [
      ['<v Ann>It is', '<v Tom>not so.'],
      ['It is', 'not so.'],
    ],
    [
      ['♪ la la ♪', '♪ la di ♪'],
      ['la la', 'la di'],
    ],
    [['- Go.\n- [sighs] No.'], ['Go.', 'sighs', 'No.']],
    [['The car\n(a red one) is here.'], ['The car (a red one) is here.']],
    [['Note: Bring food.'], ['Note: Bring food.']],
    [
      ['one two', 'one two\nthree four'],
      ['one two', 'one two', 'three four'],
    ],
    [['Tom &amp; Ann'], ['Tom & Ann']],
  ] as const) {
    it(`reads ${JSON.stringify(cues)}`, () => assert.deepEqual(shown(read(...cues)), expected));
  }

  it('gives each turn its speaker', () => {
    const { segments } = read('<v.loud Ann>Hi.', 'Bye.', '- TOM (V.O.): Go.\n- No.', 'Eva: Yes.');
    assert.deepEqual(
      segments.map(({ speaker }) => speaker),
      ['Ann', 'Ann', 'TOM', undefined, 'Eva'],
    );
  });

  it('spreads a sentence at its clauses, and breaks long lines', () => {
    const { text, remarks } = translate(
      ['<v Ann>When the teacher came home', '<v Ann>nobody was waiting for her there.'],
      ['Când profesoara a venit acasă, nimeni nu o mai aștepta acolo cu masa pusă de seară.'],
    );
    const cues = [
      '<v Ann>Când profesoara a venit acasă,',
      '<v Ann>nimeni nu o mai aștepta acolo\ncu masa pusă de seară.',
    ];
    assert.equal(text, FILES.vtt(cues));
    assert.deepEqual(remarks, []);
  });

  it('flags an overlong line, and leaves no cue empty', () => {
    assert.match(translate(['Go.'], ['cuvânt '.repeat(14)]).remarks?.[0] ?? '', /line of 48/);
    const short = translate(['Thank you', 'very much.'], ['Mersi.']);
    assert.equal(short.text, FILES.vtt(['Mersi.', 'Mersi.']));
    assert.match(short.remarks?.[0] ?? '', /too few words/);
    assert.equal(translate(['Go.'], ['']).text, FILES.vtt(['...']));
  });

  it('keeps a target from becoming markup or a cue', () => {
    const target = ['a --> <b>\n\nc & d'];
    assert.equal(translate(['Go.'], target).text, FILES.vtt(['a --&gt; &lt;b&gt; c &amp; d']));
    assert.equal(translate(['Go.'], target, 'srt').text, FILES.srt(['a -> &lt;b> c & d']));
  });

  it('puts back tags, overrides, timestamps and ruby', () => {
    const cues = (up: (text: string) => string) => [
      `{\\an8}<i>${up('Ann')}</i> ${up('is')} {\\b1}${up('here')}{\\b0}.`,
      `${up('One')}<00:00:11.500><c> ${up('two.')}</c>`,
      `<ruby>${up('Kyoto')}<rt>kyo</rt></ruby> ${up('is old.')}`,
    ];
    const expected = FILES.vtt(cues((text) => text.toUpperCase()));
    assert.equal(inCapitals(read(...cues((text) => text))), expected);
  });

  it('keeps each reading in its ruby, and untranslated', () => {
    for (const reading of ['<rt>kyo</rt>', '<rt.small>kyo</rt>', '<rt><b>k\nyo</b></rt>']) {
      const document = read(`<ruby>Kyo${reading}to<rt>to</rt></ruby> is <i>old</i>`);
      assert.deepEqual(shown(document), ['Kyoto is old']);
      const written = writeWith(document, () => plainRichText('Este vechi orașul Kyoto'));
      assert.deepEqual(new WebVTTParser().parse(written).errors, []);
      assert.match(written, new RegExp(`<ruby>[^<]*${reading}[^<]*<rt>to</rt></ruby>`));
    }
  });

  it('reads a voice up to its closing bracket', () => {
    assert.equal(inCapitals(read('<v Ann <3>Hi.')), FILES.vtt(['<v Ann <3>HI.']));
  });

  it('keeps words after an empty line from starting a cue', () => {
    for (const target of ['1:23,4 - un record', '12']) {
      const { text } = translate(['Go.\n\nA record.', 'Hi.'], ['Hai.', target, 'Hei.'], 'srt');
      assert.equal(text, FILES.srt([`Hai.\n${target}`, 'Hei.']));
    }
    assert.equal(
      translate(['Go.\n\nNow.'], ['Hai.', 'Acum.'], 'srt').text,
      FILES.srt(['Hai.\n\nAcum.']),
    );
  });

  it('never lets timed words cross the italics around them', () => {
    const written = writeWith(read('<i>So <c>very</c></i> <b>cold</b>'), (segment) => {
      return { ...segment, text: `${segment.text} e` };
    });
    assert.deepEqual(new WebVTTParser().parse(written).errors, []);
  });

  it('sets the language and touches no other block', () => {
    const file = (language: string) =>
      `WEBVTT\nLanguage: ${language}\n\nSTYLE\n::cue {}\n\nNOTE A woman\n\nid\n${timing(0)} line:0\nHi.`;
    const document = formatNamed('vtt').parse(file('en'));
    assert.deepEqual(
      document.segments.map(({ key, notes }) => [key, notes]),
      [['id', ['A woman']]],
    );
    assert.equal(document.write(new Map(), { language: 'ro' }), file('ro'));
    assert.equal(document.write(new Map()), file('en'));
  });

  it('reads SRT with CR CR LF, no numbers or missing empty lines', () => {
    const clean = FILES.srt(['It is\ncold.', 'Go.']);
    for (const file of [
      clean.replaceAll('\n', '\r\r\n'),
      clean.replace(/^\d\n/gm, ''),
      clean.replace('\n\n', '\n'),
    ]) {
      assert.deepEqual(shown(formatNamed('srt').parse(file)), ['It is cold.', 'Go.']);
    }
  });

  it('names the line of a fault', () => {
    const broken = (name: 'vtt' | 'srt') =>
      formatNamed(name).parse(FILES[name](['A.', 'B.']).replace('11.000 -->', '11.000 ->'));
    assert.throws(() => broken('srt'), /Line 6: expected a cue's timing/);
    assert.throws(() => broken('vtt'), /Line 6: expected a cue's timing/);
    assert.throws(() => formatNamed('vtt').parse('Hello'), /Line 1: .*WEBVTT/);
  });

  it('keeps every cue, word and tag of any file', () => {
    const word = fc.constantFrom(
      ...['the', 'teacher', 'Ann', 'went,', 'home.', 'so...', '-', '♪', '[door shuts]', 'TOM:'],
      ...['<i>', '</i>', '<b>very</b>', '<v Eva>', '&amp;', '<00:00:10.500>', '12', '{\\an8}'],
    );
    const line = fc.array(word, { minLength: 1, maxLength: 6 }).map((all) => all.join(' '));
    const cue = fc.array(line, { minLength: 1, maxLength: 3 }).map((all) => all.join('\n'));
    const times = (text: string) => cuesOf(text).map((each) => [each.startTime, each.endTime]);
    const count = (text: string, part: string) => text.split(part).length;
    const holds = (cues: string[], lineEnd: string, name: 'vtt' | 'srt') => {
      const file = FILES[name](cues).replaceAll('\n', lineEnd);
      const document = formatNamed(name).parse(file);
      assert.equal(
        writeWith(document, (segment) => segment),
        file,
      );
      const output = pseudoTranslated(document);
      const asVtt = (text: string) => (name === 'srt' ? `WEBVTT\n\n${text}` : text);
      assert.deepEqual(times(asVtt(output)), times(asVtt(file)));
      assert.ok(cuesOf(asVtt(output)).every(({ text }) => text.trim()));
      assert.equal(count(output, 'teacherăț'), count(file, 'teacher'));
      for (const part of ['<v Eva>', '{\\an8}', '<b>', lineEnd + lineEnd]) {
        assert.equal(count(output, part), count(file, part), part);
      }
    };
    const cues = fc.array(cue, { minLength: 1, maxLength: 5 });
    const [lineEnd, name] = [fc.constantFrom('\n', '\r\n', '\r'), fc.constantFrom('vtt', 'srt')];
    fc.assert(fc.property(cues, lineEnd, name, holds), { seed: 6, numRuns: 400 });
  });
});
