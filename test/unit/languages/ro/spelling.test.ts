import assert from 'node:assert/strict';
import { normaliseRomanian } from '../../../../src/core/languages/ro/spelling';
import { UNKNOWN } from '../../../../src/core/translation/engine';
import { romanian } from './support';

describe('Romanian spelling', () => {
  it('turns cedillas into commas and composes accents', () => {
    assert.equal(normaliseRomanian('Şeful Ţării şi-a uitat ţelul'), 'Șeful Țării și-a uitat țelul');
    assert.equal(normaliseRomanian('s\u0327t\u0326a\u0306'), 'șță');
  });

  it('leaves other letters alone', () => {
    assert.equal(normaliseRomanian('François Ģirts ½ 👩‍🏫'), 'François Ģirts ½ 👩‍🏫');
  });

  for (const text of [
    'Șeful a venit. Și ea. Știi? Șoferița, Șase, Școala, Ștefan',
    'Țara, Țările de Jos, Ține minte, Țăranul, Ținta, Țesutul',
    'Ăsta e bun. Ăla nu. Ăștia da.',
    'Ți-am spus. Ți-e frig? Și-a uitat cheia. Și-au dat seama.',
    'ROMÂNIA ȘI ȚĂRILE VECINE: ATENȚIE, ȘCOALĂ ÎNCHISĂ PÂNĂ MÂINE',
  ]) {
    it(`restores the capitals of "${text}"`, () => {
      assert.equal(romanian.restoreSpelling(text.replace(/[ȘȚĂÂ]+/g, UNKNOWN)), text);
    });
  }

  it('restores a word that the model wrote with cedillas', () => {
    assert.equal(romanian.restoreSpelling(`${UNKNOWN}tiinţa`), 'Știința');
  });

  it('keeps an unknown that no Romanian capital explains', () => {
    const text = `Espa${UNKNOWN}a, 2 ${UNKNOWN} 3, caf${UNKNOWN}${UNKNOWN}`;
    assert.equal(romanian.restoreSpelling(text), text);
  });
});
