import assert from 'node:assert/strict';
import { InputError } from '../../../src/core/errors';
import { formatNamed } from '../../../src/core/formats';
import type { Segment, SourceDocument } from '../../../src/core/formats/segment';
import { plainRichText } from '../../../src/core/text/rich-text';
import { checkMarkupKept } from '../../fuzz/oracles/segments';
import { jsonReader, poReader } from '../../fuzz/readers/catalogues';
import { htmlReader, markdownReader, srtReader, vttReader } from '../../fuzz/readers/pages';
import { wordReader, xliffReader } from '../../fuzz/readers/xml';
import { runCase } from '../../fuzz/target';
import { formatTarget } from '../../fuzz/targets/formats';
import { checkStorage } from '../../fuzz/targets/records';
import { paragraph, part, run } from '../formats/docx/support';

const FILES = {
  markdown: [markdownReader, 'Ask *the* {name} now. Go.\n\nSo.'],
  html: [htmlReader, '<p>Ask <b>the</b> cook.</p>'],
  po: [poReader, 'msgid "Ask."\nmsgstr ""\n'],
  json: [jsonReader, '{"a": "Ask {n, plural, other {them}}."}'],
  srt: [srtReader, '1\n00:00:01,000 --> 00:00:02,000\nAsk.\n'],
  vtt: [vttReader, 'WEBVTT\n\n00:01.000 --> 00:02.000\nAsk.\n'],
  docx: [wordReader, part('document', paragraph(run('Ask.')))],
  xliff: [
    xliffReader,
    '<xliff><file><body><trans-unit id="1"><source>Ask.</source></trans-unit></body></file></xliff>',
  ],
} as const;

type Damage = (document: SourceDocument) => Partial<SourceDocument>;

async function faultWith(name: keyof typeof FILES, damage: Damage, input: string = FILES[name][1]) {
  const format = formatNamed(name);
  const parse: typeof format.parse = (...given) => {
    const document = format.parse(...given);
    return { ...document, ...damage(document) };
  };
  const target = formatTarget({ ...format, parse }, {}, FILES[name][0]);
  const outcome = await runCase(target, { input, typed: '<"', variant: 6 });
  return typeof outcome === 'string' ? outcome : outcome.kind;
}

const inSegments =
  (change: (segment: Segment) => Partial<Segment>): Damage =>
  ({ segments }) => ({ segments: segments.map((each) => ({ ...each, ...change(each) })) });

/** Only a translation is damaged, which the mark "Șqa" gives away. */
const inOutput =
  (pattern: string | RegExp, by: string): Damage =>
  ({ write }) => ({
    write(...given) {
      const written = write(...given);
      return written.includes('Șqa') ? written.replace(pattern, by) : written;
    },
  });

const throwing = (error: Error) => () => {
  throw error;
};

const pair = (start: number, end: number) =>
  ({ start, end, style: 'other', open: '', close: '' }) as const;

describe('the oracles of the fuzzer', () => {
  it('pass a format that works, and one that refuses a file', async () => {
    for (const name of Object.keys(FILES) as (keyof typeof FILES)[]) {
      assert.equal(await faultWith(name, () => ({})), 'taken');
    }
    assert.equal(await faultWith('po', throwing(new InputError('No.'))), 'refused');
  });

  const damages: [keyof typeof FILES, string, Damage][] = [
    ['po', 'TypeError', throwing(new TypeError('No.'))],
    ['po', 'a refusal hides a crash', throwing(new InputError('Maximum call stack size'))],
    ['markdown', 'ids repeat', inSegments(() => ({ id: 'a' }))],
    ['markdown', 'atoms and their places differ', inSegments(() => ({ atoms: [] }))],
    ['html', 'a wrapper is astray', inSegments(() => ({ wrappers: [pair(0, 99)] }))],
    ['html', 'wrappers cross', inSegments(() => ({ wrappers: [pair(0, 3), pair(1, 5)] }))],
    ['html', 'a segment lies outside', inSegments(() => ({ range: { start: 0, end: 99 } }))],
    ['html', 'text belongs to no sentence', inSegments(() => ({ sentences: [] }))],
    ['html', 'sentences are out of order', inSegments(() => ({ sentences: [pair(0, 0)] }))],
    ['srt', 'a word maps outside', inSegments(() => ({ toFileSpan: (span) => span }))],
    ['srt', 'a word maps to other text', inSegments(({ range }) => ({ toFileSpan: () => range }))],
    ['po', 'writing nothing changes', ({ content }) => ({ write: () => content.trim() })],
    ['html', 'a copy differs', ({ content }) => ({ write: ({ size }) => content.slice(size) })],
    ['xliff', 'we refuse our own output', inOutput('&lt;', '<')],
    ['xliff', 'its parser refuses', inOutput('Șqa', 'Șqa]]>')],
    ['xliff', 'the structure has changed', inOutput('id="1"', 'id="2"')],
    ['docx', 'the structure has changed', inOutput('</w:p>', '</w:p><w:p/>')],
    ['po', 'the structure has changed', inOutput('"Ask."', '"Ask"')],
    ['json', 'the structure has changed', inOutput('"a"', '"b"')],
    ['vtt', 'the structure has changed', inOutput('02.000', '03.000')],
    ['html', 'the structure has changed', inOutput('&lt;', '<i>')],
    ['markdown', 'the structure has changed', inOutput('Șqa', '\n# Șqa')],
    ['srt', 'its parser refuses', inOutput('Șqa', '\n\nȘqa')],
    ['json', 'its parser has a new complaint', inOutput('Țqz', 'Țqz {x}')],
    ['vtt', 'a translation is lost', inOutput(/Șqa.*/, '')],
    ['docx', 'typed text is not shown as typed', inOutput('&lt;', '&amp;lt;')],
    ['markdown', 'a placeholder is lost', inOutput('{name}', '{nume}')],
  ];
  for (const [name, rule, damage] of damages) {
    it(`see in ${name} that ${rule}`, async () => {
      assert.match(await faultWith(name, damage), new RegExp(`^${rule}`));
    });
  }

  it('take no code for markup, and no words for a code', async () => {
    for (const [name, input] of [
      ['html', '<img alt=<?= $a ?>><p>{% if "<xmp>" %}Ask.'],
      ['srt', '1\n00:00:01,000 --> 00:00:02,000\nAsk {\\}them.\n'],
      ['json', '{"a": "Ask fooBar.", "a": "Ask foo Bar."}'],
    ] as const) {
      assert.equal(await faultWith(name, () => ({}), input), 'taken');
    }
  });

  it('see a code lost from a template, and one that other words spell too', async () => {
    const lost = 'a placeholder is lost';
    assert.equal(await faultWith('html', inOutput('<b> ', ''), '<p>Ask {{ <b> a }} now.'), lost);
    assert.equal(await faultWith('html', inOutput('fooBar', ''), '<p>Ask fooBar foo Bar.'), lost);
  });

  const [whole, broken] = ['A <tgF>cook</tgF>.', 'A <tgF>cook.'];
  const repairedBy =
    (...spans: [number, number][]): Damage =>
    ({ brokenTags }) => {
      const edits = spans.map(([start, end]) => ({ start, end, text: '' }));
      return {
        brokenTags: brokenTags.map((each) => {
          return { ...each, repairs: [{ title: '', edits }, ...each.repairs] };
        }),
      };
    };
  const blind: Damage = ({ content }) => ({ segments: [], write: () => content });
  const moved = inSegments(({ tags }) => ({ tags: tags.map((tag) => ({ ...tag, end: 99 })) }));
  for (const [rule, damage, input] of [
    ['a tag reaches the output', blind, whole],
    ['a tag is misplaced', moved, whole],
    ['a repair leaves its tag broken', repairedBy([0, 1]), broken],
    ['edits overlap or stray', repairedBy([0, 2], [1, 3]), broken],
  ] as const) {
    it(`see that ${rule}`, async () =>
      assert.equal(await faultWith('markdown', damage, input), rule));
  }

  it('see a translation that lacks markup, and a file that changes as it is saved', () => {
    const [source] = formatNamed('markdown').parse('A *b* {c}').segments;
    assert.ok(source);
    assert.throws(() => checkMarkupKept(source, plainRichText('A')), /other atoms/);
    assert.throws(() => checkMarkupKept(source, { ...source, wrappers: [] }), /other wrappers/);
    assert.throws(() => checkStorage('a', String, (text) => `${text}!`), /saving twice/);
    assert.throws(() => checkStorage('1', JSON.parse, () => '{'), /we refuse a file that we saved/);
  });
});
