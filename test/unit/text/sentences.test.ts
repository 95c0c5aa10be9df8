import assert from 'node:assert/strict';
import fc from 'fast-check';
import { ATOM, plainRichText, type Atom } from '../../../src/core/text/rich-text';
import { splitSentences } from '../../../src/core/text/sentences';
import { sliceSpan } from '../../../src/core/text/span';

const split = (text: string, roles: Atom['role'][] = []) => {
  const atoms = roles.map((role) => ({ role, source: '', display: '' }));
  return splitSentences({ text, atoms, wrappers: [] }).map((span) => sliceSpan(text, span));
};

describe('sentences', () => {
  // A bar marks each place to split at.
  const cases = [
    'She came.|He left!|Did they meet?|Nobody knows.',
    'Dr. Pop met Mrs. Ionescu and Prof. Lee.',
    'They live on Baker St.|The house is old.',
    'We saw St. Paul there.',
    'Bring fruit, e.g. Spanish oranges, i.e. The best ones.',
    'Bring pens, paper, etc. and a lamp.',
    'Bring pens, paper, etc.|The rest is there.',
    'J. K. Rowling and A. A. Milne wrote books.',
    'The U.S. Army came at 5 p.m. on Monday.',
    'She moved to the U.S.|Her brother stayed.',
    'We chose plan B.|It worked.',
    'It costs 3.50 euros.|Version 2.1.4 is out.',
    'See No. 5 and Fig. 2 on p. 14.',
    'The answer was no.|Anna left.',
    'It was 1999.|2000 was better.',
    '"Stop!" she said.|"Why?" Anna asked.|"Go."|He went.',
    '(She was late.)|He was not.',
    'Well... maybe not.|Wait… I know.',
    'She waited...|Nobody came.',
    'She waited . . . and waited.',
    '1. Open the door.',
    'the nurse came.|she was late.',
    'It weighs five kg. at most.',
    'Yahoo! is a company.',
    'It is true.[3]|Nobody doubts it.',
    'THE NURSE CAME.|DR. POP LEFT.',
  ];
  for (const marked of cases) {
    it(marked, () => assert.deepEqual(split(marked.replaceAll('|', ' ')), marked.split('|')));
  }

  it('keeps a footnote mark with its sentence', () => {
    assert.deepEqual(split(`Yes.${ATOM} No.`, ['decoration']), [`Yes.${ATOM}`, 'No.']);
  });

  it('lets code start a sentence', () => {
    assert.deepEqual(split(`Run it. ${ATOM} stops.`, ['word']), ['Run it.', `${ATOM} stops.`]);
  });

  it('splits at a forced line break, which belongs to neither side', () => {
    assert.deepEqual(split(`Yours,${ATOM} Anna`, ['break']), ['Yours,', 'Anna']);
  });

  it('never splits inside a tag', () => {
    const spans = splitSentences(plainRichText('Ask Gov. Gen. Xy. Lee now.'), [
      { start: 4, end: 21 },
    ]);
    assert.deepEqual(spans, [{ start: 0, end: 26 }]);
  });

  it('loses nothing but white space', () => {
    const unit = fc.constantFrom('Dr', 'she', 'The', '.', '!', '…', ' ', '  ', '"', ')', '3', '😀');
    const property = fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
      const sentences = split(text);
      assert.equal(sentences.join('').replaceAll(' ', ''), text.replaceAll(' ', ''));
      assert.ok(sentences.every((each) => each !== '' && each === each.trim()));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('gets through a line of several megabytes', () => {
    assert.equal(split('Dr. Pop came at 3.30 today. '.repeat(100_000)).length, 100_000);
  });
});
