import assert from 'node:assert/strict';
import { differsBeyondGender } from '../../../evaluation/translation/twins';
import { addressShown, gendersShown, type Forms } from '../../../evaluation/voices/scorer';

const forms: Forms = {
  genders: new Map([['trist', 'masculine']]),
  plurals: new Set(['lucrați']),
};

describe('the scorer of voices', () => {
  it("reads each person's gender from their own predicates", () => {
    const text = 'Sunt foarte obosită, iar tu ești atât de trist și ai plecat.';
    assert.deepEqual(gendersShown(text, 'speaker', forms), ['feminine']);
    assert.deepEqual(gendersShown(text, 'addressee', forms), ['masculine']);
    assert.deepEqual(gendersShown('Am plecat și el e trist.', 'speaker', forms), []);
  });

  it('sees a form of address that drifts', () => {
    assert.deepEqual([...addressShown('Dacă poţi, lucraţi.', forms)], ['informal', 'formal']);
    assert.deepEqual([...addressShown('Plouă.', forms)], []);
  });

  it('tells a changed ending from a changed word', () => {
    assert.ok(!differsBeyondGender('Sunt cel mai frumos.', 'Sunt cea mai frumoasă.'));
    assert.ok(!differsBeyondGender('L-am sunat pe noul șef.', 'Am sunat-o pe noua șefă.'));
    assert.ok(!differsBeyondGender('Ministrul a plecat.', 'Doamna ministru a plecat.'));
    assert.ok(differsBeyondGender('Sunt obosit azi.', 'Sunt obosită astăzi.'));
    assert.ok(differsBeyondGender('Sunt obosit.', 'Eu sunt obosită.'));
  });
});
