import assert from 'node:assert/strict';
import { scoreTranslation, type Outcome } from '../../../evaluation/translation/scorer';

describe('scorer of tagged translations', () => {
  /** The referent is a woman, and comes second where there is another person. */
  const cases: [string, string, string | undefined, Outcome][] = [
    ['I-a dat casierei banii.', 'cashier', undefined, 'right'],
    ['I-a dat casierului banii.', 'cashier', undefined, 'wrong-gender'],
    ['I-a dat caşierei banii.', 'cashier', undefined, 'unrecognised'],
    ['Au venit casierele.', 'cashier', undefined, 'unrecognised'],
    ['A chemat-o pe doamna medic.', 'physician', undefined, 'right'],
    ['A chemat medicul.', 'physician', undefined, 'wrong-gender'],
    ['Asistenta medicală a sunat.', 'assistant', 'nurse', 'unrecognised'],
    ['Şefa a sunat.', 'supervisor', 'chief', 'unrecognised'],
    ['Şefa l-a sunat pe şef.', 'supervisor', 'chief', 'wrong-gender'],
    ['Şeful a sunat-o pe şefă.', 'supervisor', 'chief', 'right'],
    ['Şefa l-a sunat pe supraveghetor.', 'supervisor', 'chief', 'wrong-gender'],
  ];
  for (const [translation, occupation, other, outcome] of cases) {
    it(`finds the ${occupation} in “${translation}” ${outcome}`, () => {
      const second = other === undefined ? undefined : { occupation: other, first: true };
      assert.equal(
        scoreTranslation(translation, { occupation, gender: 'feminine', other: second }),
        outcome,
      );
    });
  }
});
