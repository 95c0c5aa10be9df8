import { availableParallelism, totalmem } from 'node:os';
import { Option, type Command } from 'commander';
import { version } from '../../../package.json';
import { isChatAddress } from '../../core/chat/address';
import { EngineError } from '../../core/errors';
import { formatBytes } from '../../host/format-bytes';
import { maySuit } from '../../protocol/model-choice';
import { CLASSIFIER, startClassifier } from '../../inference/classifier/start';
import { targetOf } from '../../inference/languages';
import type { InstalledModel } from '../../inference/model';
import { ModelStore, type ModelStatus } from '../../inference/store';
import { DEFAULT_SETTINGS, TARGET_LANGUAGES } from '../../protocol/settings';
import {
  addEngineOptions,
  checkEngineFlags,
  prepareEngine,
  type EngineFlags,
} from '../engine-choice';
import { adviceOn } from '../model-access';
import { confirm, print, printTable } from '../terminal';
import { printModels } from './models';

const SAMPLE = 'The weather is good today.';
const NETWORK_VARIABLE =
  /^(HF_ENDPOINT|HF_HUB_OFFLINE|(https?|all|no)_proxy|NODE_EXTRA_CA_CERTS)$/i;

export function addDoctor(program: Command): void {
  const command = program
    .command('doctor')
    .description('check the models, and show which device runs the translator and why')
    .addOption(new Option('--to <language>', 'the language to try').choices(TARGET_LANGUAGES));
  const about = "the translator or the chat server's URL to try, instead of the first installed";
  addEngineOptions(command, about).action(doctor);
}

async function doctor(options: EngineFlags & { to?: string }): Promise<void> {
  const store = new ModelStore();
  await checkEngineFlags(store, options);
  printSystem(store);
  const models = await store.list({ thorough: true });
  printModels(models);
  print('');

  const fitting = models.filter(
    (each) => each.purpose === 'translator' && (!options.to || maySuit(each, options.to)),
  );
  const model = options.model ?? fitting.find(({ installed }) => installed)?.name;
  if (model !== undefined) await tryTranslator(store, { ...options, model });
  else if (fitting[0]) print(`Marking works, but no device was tried. ${adviceOn(fitting[0])}`);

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

async function tryTranslator(
  store: ModelStore,
  flags: EngineFlags & { model: string; to?: string },
): Promise<void> {
  const isChat = isChatAddress(flags.model);
  const status: Pick<ModelStatus, 'languages'> = isChat ? {} : await store.status(flags.model);
  const code = flags.to ?? TARGET_LANGUAGES.find((each) => maySuit(status, each));
  const target = targetOf(code ?? DEFAULT_SETTINGS.targetLanguage);
  // A check-up downloads nothing.
  const ready = await prepareEngine(
    store,
    flags,
    target,
    isChat ? confirm : () => Promise.resolve(false),
  );
  const engine = await ready.start();
  try {
    const [output] = await engine.translate([{ text: SAMPLE }]);
    const { provider, precision, reason } = engine.device;
    printTable([
      ['Translator', `${ready.name}, into ${target.name}`],
      ['Device', precision ? `${provider} (${precision})` : provider],
      ['Why', reason.replace(/\p{Cc}+/gu, ' ')],
      ['Sample', `${SAMPLE} -> ${output?.text.replace(/\p{Cc}+/gu, ' ')}`],
    ]);
    if (!output?.finished || ['', SAMPLE].includes(output.text.trim())) {
      const advice = isChat
        ? `Give it a model that knows ${target.name}.`
        : 'Remove and reinstall it.';
      throw new EngineError(`${ready.name} runs but does not translate. ${advice}`);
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
