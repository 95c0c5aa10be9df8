import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { useInstallation } from '../support/faults/installation';
import { ALWAYS, useSaboteur } from '../support/faults/saboteur';
import { untilEnded } from '../support/processes';
import { useWorkspace } from './workspace';

const SOURCE = 'școală/ziua 1.md';
const TEXT = 'The driver called the teacher and asked if she could borrow a pen.\n\nIt is late.\n';
const TRANSLATION = /^Șoferița .*\n\n.* târziu\.\n$/;

function useFaultyGenus(...models: string[]) {
  const at = useWorkspace();
  const installation = useInstallation(...models);
  const saboteur = useSaboteur();
  beforeEach(() => {
    at.cli = installation().program('cli');
    at.env = { GENUS_HOME: installation().home, ...saboteur.environment() };
    mkdirSync(at.path('școală'));
    at.write(SOURCE, TEXT);
  });
  const translate = (...more: string[]) =>
    at.genus(['translate', SOURCE, '--model', 't5-small', ...more]);
  return { at, installation, saboteur, translate };
}

describe('genus, with inference that fails', function () {
  this.timeout(180_000);
  const { at, installation, saboteur, translate } = useFaultyGenus('t5-small', 'classifier');

  it('loses nothing when each process is killed once', async () => {
    saboteur.plan({ worker: ['itself'], classifier: ['itself'] });
    const { status, stdout, stderr } = await translate('--device', 'cpu');
    assert.match(stdout, TRANSLATION);
    assert.match(stderr, /^warning: The translator was restarted\. .*SIGKILL/m);
    assert.deepEqual([status, saboteur.pids().length], [0, 4]);
  });

  it('says what to do when they are killed again and again, and writes nothing', async () => {
    saboteur.plan({ worker: ALWAYS, classifier: ALWAYS });
    at.write('out.md', 'earlier');
    const { status, stderr } = await translate('--device', 'cpu', '-o', 'out.md');
    assert.match(stderr, /^warning: The classifier failed, so only plain cues count/m);
    assert.match(stderr, /^error: .*died.*Close other programs.*try again\.\n$/m);
    assert.deepEqual([status, at.read('out.md').toString()], [3, 'earlier']);
    assert.equal(saboteur.pids().length, 4);
  });

  it('leaves no process behind when it is killed itself', async () => {
    saboteur.plan({ worker: ['parent'] });
    const { status } = await translate('--device', 'cpu', '-o', 'out.md');
    assert.deepEqual([status, at.files(), saboteur.pids().length], [null, ['școală'], 2]);
    await Promise.all(saboteur.pids().map(untilEnded));
  });

  // The first test has derived them.
  it('makes damaged weights again, unasked', async () => {
    const [weights = ''] = installation()
      .derivedFiles('t5-small')
      .filter((path) => path.includes('int8-trained'));
    const whole = readFileSync(weights);
    const { size } = statSync(weights);
    truncateSync(weights, size >> 1);
    truncateSync(weights, size);
    writeFileSync(`${installation().home}/models/t5-small/derived/devices.json`, '{"trials": [');
    const { status, stdout } = await translate();
    assert.match(stdout, TRANSLATION);
    assert.equal(status, 0);
    assert.ok(readFileSync(weights).equals(whole));
  });
});

describe('genus, with a native library that will not load', function () {
  this.timeout(120_000);
  const { at, installation, translate } = useFaultyGenus('t5-small', 'classifier');
  const ADVICE = /ONNX Runtime.* cannot be loaded \(.*\.node.*\)\. Install Genus for \w+-\w+ again/;
  before(() => installation().breakRuntime());

  it('goes on marking by the cues', async () => {
    const { status, stdout, stderr } = await at.genus('mark -', 'My aunt met the pilot. He left.');
    assert.match(stdout, /^My <tgF>aunt<\/tgF> met/);
    assert.match(stderr, ADVICE);
    assert.equal(status, 0);
  });

  it('says why it cannot translate, and blames no GPU', async () => {
    const { status, stdout, stderr } = await translate('--no-classifier', '--device', 'gpu');
    assert.match(stderr, ADVICE);
    assert.doesNotMatch(stderr, /GPU|restarted/);
    assert.deepEqual([status, stdout], [3, '']);
  });
});
