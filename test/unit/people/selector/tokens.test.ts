import assert from 'node:assert/strict';
import fc from 'fast-check';
import { formatNamed } from '../../../../src/core/formats';
import { tagWords } from '../../../../src/core/people/selector/words/tagger';
import { overlaps, sliceSpan, type Span } from '../../../../src/core/text/span';
import { select, selector } from './support';

const PIECES = [
  ...'the a teacher nurse police officer techer Maria Popescu Mrs. Dr van Will I she and of'.split(
    ' ',
  ),
  ...[
    '’s',
    "'",
    "n't",
    '-',
    '.',
    ',',
    '“',
    '`code`',
    '😀',
    '👩‍🏫',
    'é',
    'e\u0301',
    'İ',
    '\u00AD',
    '\u200B',
  ],
  ...['constructor', '__proto__', 'cannot', '<tgF>', '</tgF>', '<tgM>cook</tgM>', '\uD83D'],
];

const prose = fc
  .array(
    fc.tuple(
      fc.oneof(
        { arbitrary: fc.constantFrom(...PIECES), weight: 9 },
        fc.string({ unit: 'binary', maxLength: 3 }),
      ),
      fc.constantFrom(' ', ' ', ' ', '', '\u00A0', '\n'),
    ),
    { maxLength: 30, size: 'max' },
  )
  .map((pairs) => pairs.flat().join(''));

function assertAscending(spans: readonly Span[]): void {
  spans.forEach(({ start, end }, at) =>
    assert.ok(start < end && start >= (spans[at - 1]?.end ?? 0)),
  );
}

describe('selector: tokens', () => {
  it('keeps compounds and abbreviations whole, and cuts off endings', () => {
    const { tokens } = select('Mr.\u00A0O’Brien’s sister-in-law doesn’t see the cat.');
    assert.deepEqual(
      tokens.map(({ normal }) => normal),
      ['mr.', "o'brien", "'s", 'sister-in-law', 'does', "n't", 'see', 'the', 'cat', '.'],
    );
  });

  it('gives each token its sentence and part of speech', () => {
    const { tokens } = select('She’s a nurse. We cannot see the cat.');
    assert.deepEqual(
      tokens.map(({ sentence, pos }) => `${sentence}${pos}`).join(' '),
      '0PRON 0AUX 0DET 0NOUN 0PUNCT 1PRON 1AUX 1VERB 1DET 1NOUN 1PUNCT',
    );
  });

  it('keeps tags in step with words that the tagger would cut or not know', () => {
    const odd = ['cannot', 'wont', 'gonna', 'Ștefan', '', '3rd', 'a.b', '@', "y'all", 'x-'];
    assert.deepEqual(tagWords([...odd, 'the', 'cat']).slice(odd.length), ['DET', 'NOUN']);
  });

  it('gives exact offsets and no overlaps for any text', () => {
    const check = (content: string) => {
      for (const segment of formatNamed('markdown').parse(content).segments) {
        const { tokens, mentions, doubtful } = selector(segment);
        const all = [...mentions, ...doubtful].sort((a, b) => a.start - b.start);
        for (const spans of [tokens, mentions, doubtful, all]) assertAscending(spans);
        for (const each of [...tokens, ...all])
          assert.equal(each.text, sliceSpan(segment.text, each));
        for (const { start, end, firstToken, lastToken } of all) {
          assert.deepEqual([start, end], [tokens[firstToken]?.start, tokens[lastToken]?.end]);
        }
        const letters = (text: string) => text.replace(/\P{L}/gu, '');
        assert.equal(tokens.map(({ text }) => letters(text)).join(''), letters(segment.text));
        for (const tag of segment.tags.filter((each) => sliceSpan(segment.text, each) === 'cook')) {
          assert.ok(mentions.some((mention) => overlaps(mention, tag)));
        }
      }
    };
    fc.assert(fc.property(prose, check), { seed: 7, numRuns: 300 });
  }).timeout(120_000);
});
