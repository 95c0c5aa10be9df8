import assert from 'node:assert/strict';
import { rowsMeant } from '../../../src/extension/people/rows-meant';

describe('whom a command of the People view is for', () => {
  const selection = ['Ana', 'Robin'];

  it('is the selection for a key, and for a click inside it', () => {
    assert.deepEqual(rowsMeant([], selection), selection);
    assert.deepEqual(rowsMeant(['Robin', selection], selection), selection);
  });

  it('is the row alone for a click outside the selection', () => {
    assert.deepEqual(rowsMeant(['Alex', undefined], selection), ['Alex']);
  });

  it('is never the selection when the row that was clicked is gone', () => {
    assert.throws(() => rowsMeant([undefined, undefined], selection), /nothing was done/);
  });
});
