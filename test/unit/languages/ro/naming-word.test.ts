import assert from 'node:assert/strict';
import type { GrammaticalNumber } from '../../../../src/core/gender';
import { namingWord } from '../../../../src/core/languages/ro/steering/tagged/naming-word';
import { senseOf } from './support';

describe('Romanian steering: the word given with a tag', () => {
  const { feminine } = senseOf('minister');
  const wordFor = (noun: string, number: GrammaticalNumber) =>
    namingWord(`Ask the ${noun}.`, { start: 8, end: 8 + noun.length, number }, feminine);

  it('titles one woman, whatever her English word ends in', () => {
    assert.equal(wordFor('boss', 'singular'), 'doamna ministru');
  });

  it('titles no plural, whatever it ends in', () => {
    assert.equal(wordFor('people', 'plural'), 'femeie ministru');
  });
});
