import assert from 'node:assert/strict';
import { seededPicker } from '../../../evaluation/corpora/seeded';
import { sliceSpan } from '../../../src/core/text/span';
import { fill } from '../../../training/translator/marked-line';
import { withOtherRole } from '../../../training/translator/roles';
import { readWrittenPairs } from '../../../training/translator/written';

describe('the translator’s written pairs', () => {
  it('fills each person in their own gender', () => {
    const side = '[1 Șeful|Șefa] {2 l-a sunat|a sunat-o} pe [2 client|clientă].';
    const { text, nouns } = fill(side, new Map([['2', 'feminine']]));
    assert.equal(text, 'Șeful a sunat-o pe clientă.');
    assert.deepEqual(
      nouns.map((noun) => sliceSpan(text, noun)),
      ['Șeful', 'clientă'],
    );
  });

  it('keeps the case when it changes a role', () => {
    const line = { english: 'To the [1 teacher]', romanian: '[1 Profesorului|Profesoarei]' };
    const { romanian } = withOtherRole(line, '1', seededPicker('role'));
    assert.notEqual(romanian, line.romanian);
    assert.match(romanian, /^\[1 \p{Lu}\S*lui[^|]*\|\p{Lu}\S*[ei]i\b/u);
  });

  it('leaves no mark, cedilla or empty side in any pair', function () {
    this.timeout(60_000);
    const pairs = readWrittenPairs();
    assert.ok(pairs.filter(({ tags }) => tags.length > 0).length > 8000);
    const isFaulty = (side: string) => side === '' || /[[{][123sa] |\||[şţ]/.test(side);
    assert.deepEqual(
      pairs.filter(({ english, romanian }) => isFaulty(english) || isFaulty(romanian)),
      [],
    );
  });
});
