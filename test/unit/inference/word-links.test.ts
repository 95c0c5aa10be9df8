import assert from 'node:assert/strict';
import { sliceSpan } from '../../../src/core/text/span';
import { linkWords } from '../../../src/inference/decoding/word-links';

/** Tokens are cut at `|`. */
function tokenised(marked: string) {
  let end = 0;
  const tokens = marked.split('|').map((piece) => ({ start: end, end: (end += piece.length) }));
  return { text: marked.replaceAll('|', ''), tokens };
}

function links(source: string, target: string, attention: number[][]): string[] {
  const [from, to] = [tokenised(source), tokenised(target)];
  return linkWords(from, to, attention).map(
    (link) =>
      `${sliceSpan(to.text, link.target)} ${sliceSpan(from.text, link.source)} ${link.weight}`,
  );
}

describe('word links', () => {
  it("sum a source word's tokens and average a target word's", () => {
    const attention = [
      [0.25, 0.25, 0.375],
      [0.5, 0.5, 0],
      [0, 0, 1],
    ];
    assert.deepEqual(links('red|dish| car', 'ro|șie| mașină', attention), [
      'roșie reddish 0.75',
      'mașină car 1',
    ]);
  });

  it('never lead to punctuation', () => {
    assert.deepEqual(
      links('Go|!', 'Hai|!', [
        [0.25, 0.75],
        [0, 1],
      ]),
      ['Hai Go 0.25'],
    );
    assert.deepEqual(links('?', 'Ce', [[1]]), []);
  });

  it('keep an unwritable letter in its word, and part words at a hyphen', () => {
    assert.deepEqual(links('boss', '\uFFFD|eful| i-a', [[1], [1], [1]]), [
      '\uFFFDeful boss 1',
      'i boss 1',
      'a boss 1',
    ]);
  });
});
