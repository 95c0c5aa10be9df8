import assert from 'node:assert/strict';
import { ModelStore } from '../../src/inference/store';
import { installedModel } from '../support/models';
import { useWorkspace } from './workspace';

const TEXT = 'The mechanic called the secretary and asked if he could borrow a pen.';

describe('genus with the classifier', function () {
  this.timeout(120_000);
  const at = useWorkspace();
  before(() => installedModel('classifier'));

  async function gendersIn(options = '') {
    const { status, stdout, stderr } = await at.genus(`mark - --json ${options}`, TEXT);
    assert.equal(status, 0);
    const { people } = JSON.parse(stdout) as { people: { gender: string }[] };
    return { genders: people.map(({ gender }) => gender), stderr };
  }

  it('settles a pronoun that the cues cannot', async () => {
    at.env.GENUS_HOME = new ModelStore().home;
    assert.deepEqual(await gendersIn(), { genders: ['masculine', 'ambiguous'], stderr: '' });
    const { genders } = await gendersIn('--no-classifier');
    assert.deepEqual(genders, ['ambiguous', 'ambiguous']);
  });

  it('says how to get it, and goes on with the cues', async () => {
    const { genders, stderr } = await gendersIn();
    assert.deepEqual(genders, ['ambiguous', 'ambiguous']);
    assert.match(stderr, /^note: .*genus models install classifier\n$/);
  });
});
