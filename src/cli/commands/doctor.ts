import { availableParallelism, totalmem } from 'node:os';
import type { Command } from 'commander';
import { version } from '../../../package.json';
import { EngineError } from '../../core/errors';
import { CLASSIFIER, startClassifier } from '../../inference/classifier/start';
import type { DevicePreference, InstalledModel } from '../../inference/model';
import { ModelStore } from '../../inference/store';
import { formatBytes } from '../../inference/store/manifest';
import { DEFAULT_SETTINGS } from '../../protocol/settings';
import { adviceOn, loadEngine, translatorStatus } from '../model-access';
import { deviceOption } from '../options';
import { print, printTable } from '../terminal';
import { printModels } from './models';

const SAMPLE = 'The weather is good today.';
const NETWORK_VARIABLE =
  /^(HF_ENDPOINT|HF_HUB_OFFLINE|(https?|all|no)_proxy|NODE_EXTRA_CA_CERTS)$/i;

interface DoctorOptions {
  model?: string;
  device: DevicePreference;
}

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description('check the models, and show which device runs the translator and why')
    .option('--model <name>', 'the translator to try, instead of the first that is installed')
    .addOption(deviceOption())
    .action(doctor);
}

async function doctor({ model: name, device }: DoctorOptions): Promise<void> {
  const store = new ModelStore();
  const asked = await translatorStatus(store, name ?? DEFAULT_SETTINGS.model);
  printSystem(store);
  const models = await store.list({ thorough: true });
  printModels(models);
  print('');

  const usable = models.find(({ purpose, installed }) => installed && purpose === 'translator');
  const chosen = name === undefined ? usable : asked;
  const model = chosen?.installed ? await store.find(chosen.name) : undefined;
  if (model) await tryTranslator(model, device);
  else if (name !== undefined) throw new EngineError(adviceOn(asked));
  else print(`Marking works, but no device was tried. ${adviceOn(asked)}`);

  const hasClassifier = models.some((each) => each.name === CLASSIFIER && each.installed);
  const base = hasClassifier ? await store.find(CLASSIFIER) : undefined;
  if (base) await tryClassifier(base);

  const damaged = models.filter(({ damage }) => damage).map((each) => each.name);
  if (damaged.length > 0) throw new EngineError(`Damaged: ${damaged.join(', ')}.`);
}

function printSystem(store: ModelStore): void {
  // Only the names: the values may hold passwords, and this report gets shared.
  const variables = Object.keys(process.env).filter((each) => NETWORK_VARIABLE.test(each));
  printTable([
    ['Genus', `${version} on Node.js ${process.versions.node}`],
    [
      'Machine',
      `${process.platform}-${process.arch}, ${availableParallelism()} cores, ` +
        `${formatBytes(totalmem())} of memory`,
    ],
    ['Store', store.home],
    ['Downloads', variables.length > 0 ? `follow ${variables.sort().join(', ')}` : 'direct'],
  ]);
  print('');
}

async function tryTranslator(model: InstalledModel, device: DevicePreference): Promise<void> {
  const engine = await loadEngine(model, device);
  try {
    const [output] = await engine.translate([{ text: SAMPLE }]);
    printTable([
      ['Translator', model.name],
      ['Device', `${engine.device.provider} (${engine.device.precision})`],
      ['Why', engine.device.reason],
      ['Sample', `${SAMPLE} -> ${output?.text}`],
    ]);
    if (!output?.finished || output.text.trim() === '') {
      throw new EngineError(`${model.name} runs but does not translate. Remove and reinstall it.`);
    }
  } finally {
    await engine.dispose();
  }
}

async function tryClassifier(base: InstalledModel): Promise<void> {
  const classifier = startClassifier(base);
  try {
    const pieces = [' The', ' teacher', ' left', '.'];
    const { person } = await classifier.read({ pieces, sides: pieces.map(() => 0), heads: [1] });
    if (!((person[0] ?? 0) > 0)) {
      throw new EngineError('The classifier runs but finds nobody. Remove and reinstall it.');
    }
    printTable([['Classifier', 'cpu (int8): it is small, and reads a few sentences at a time']]);
  } finally {
    await classifier.dispose();
  }
}
