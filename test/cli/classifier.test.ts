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

  it('marks and translates a long text alike with one process a model and with two', async () => {
    await installedModel('t5-small');
    const roles = ['mechanic', 'pilot', 'cashier', 'lawyer', 'baker', 'dentist'];
    const lines = roles.flatMap((role) => [
      `The ${role} called the secretary and asked if she could borrow a pen.`,
      `The nurse thanked the ${role}, because he had been kind.`,
      `The ${role} is late.`,
    ]);
    const resultsWith = async (GENUS_THREADS: string) => {
      at.env = { GENUS_HOME: new ModelStore().home, GENUS_THREADS };
      const marked = await at.genus('mark - --lines', lines.join('\n'));
      const flags = '--lines --model t5-small --device cpu';
      const translated = await at.genus(`translate - ${flags}`, lines.join('\n'));
      return [marked.stdout.split('\n'), translated.stdout.split('\n')];
    };
    const [marked = [], translated = []] = await resultsWith('2');
    assert.deepEqual([marked, translated], await resultsWith('1'));
    assert.match(marked[0] ?? '', /^The <tgF>mechanic<\/tgF> called the secretary/);
    assert.match(translated[6] ?? '', /^Casier[ai]/);
  });

  it('says how to get it, and goes on with the cues', async () => {
    const { genders, stderr } = await gendersIn();
    assert.deepEqual(genders, ['ambiguous', 'ambiguous']);
    assert.match(stderr, /^note: .*genus models install classifier\n$/);
  });
});
