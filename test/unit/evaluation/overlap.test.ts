import assert from 'node:assert/strict';
import { bleu, chrf } from '../../../evaluation/translation/overlap';

const TEXTS = [
  {
    translation: 'Casa (cea veche) costă 1.500,50 de lei, iar ea a plecat la 5-6 dimineaţa.',
    reference: 'Casa (cea veche) a costat 1.500,50 lei, iar ea a plecat dimineața, la 5-6.',
  },
  { translation: 'Nu l-am văzut de ieri!', reference: 'Nu l-am mai văzut de ieri.' },
];

describe('overlap with a reference', () => {
  it('agrees with sacreBLEU', () => {
    assert.equal(bleu(TEXTS).toFixed(2), '48.52');
    assert.equal(chrf(TEXTS).toFixed(2), '69.14');
  });
});
