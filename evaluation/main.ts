import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, Command, Option } from 'commander';
import { installModel } from '../src/cli/model-access';
import { InputError, messageOf } from '../src/core/errors';
import { lazy } from '../src/core/lazy';
import type { Engine } from '../src/core/translation/engine';
import { packageRoot } from '../src/host/resources';
import { startClassifier } from '../src/inference/classifier/start';
import type { InstalledModel } from '../src/inference/model';
import { startEngine } from '../src/inference/start-engine';
import { ModelStore } from '../src/inference/store';
import { measureCheck } from './check/measure';
import { measureChecker } from './checker/measure';
import { measureFormats } from './formats/measure';
import { measureHindi } from './hindi/measure';
import { measureNatural } from './natural/measure';
import { measureFinding } from './people/finding';
import { measureGenders } from './people/genders';
import { createMarker, type Marker } from './people/marker';
import { toMarkdown, type Findings } from './report';
import type { Selection } from './selection';
import { measureTerms } from './terms/measure';
import { measureQuality } from './translation/quality';
import { createTextTranslator, remembering, type Translators } from './translation/translate';
import { measureWinoBias } from './translation/winobias';
import { measureWinogender } from './translation/winogender';
import { measureVoices } from './voices/measure';

interface Options {
  data: string;
  formats: string;
  part: Selection['part'];
  model: string;
  limit?: number;
  classifier: boolean;
  delta?: string;
  trained?: string;
  untrained?: boolean;
  misses?: boolean;
}

interface Bench {
  selection: Selection;
  samplesFolder: string;
  mark(): Promise<Marker>;
  engine(): Promise<Engine>;
  translators(): Promise<Translators>;
}

const GROUPS: Record<string, (bench: Bench) => Promise<Findings>> = {
  genders: async ({ selection, mark }) => measureGenders(selection, await mark()),
  finding: async ({ selection, mark }) => measureFinding(selection, await mark()),
  winobias: async ({ selection, translators }) => measureWinoBias(selection, await translators()),
  winogender: async ({ selection, translators }) =>
    measureWinogender(selection, await translators()),
  natural: async ({ selection, translators }) => measureNatural(selection, await translators()),
  voices: async ({ selection, translators }) => measureVoices(selection, await translators()),
  quality: async ({ selection, translators }) => measureQuality(selection, await translators()),
  checker: async ({ selection }) => measureChecker(selection),
  check: async ({ selection, mark }) => measureCheck(selection, await mark()),
  hindi: async ({ selection, mark }) => measureHindi(selection, await mark()),
  terms: async ({ selection }) => measureTerms(selection),
  formats: ({ samplesFolder, engine, selection }) =>
    measureFormats(samplesFolder, engine, selection.limit),
};

async function evaluate(groups: string[], options: Options): Promise<void> {
  const { data: dataFolder, part, limit, delta } = options;
  if (!existsSync(join(dataFolder, 'winobias'))) {
    throw new InputError(
      `${dataFolder} holds no public data sets. See docs/results.md, and --data.`,
    );
  }
  const running: { dispose(): Promise<void> }[] = [];
  const start = async (untrained?: boolean) => {
    const model = {
      ...(await obtain(options.model)),
      ...(!untrained && { delta: options.trained }),
    };
    const engine = await startEngine(model, { device: 'auto', untrained });
    running.push(engine);
    return remembering(engine);
  };
  const bench: Bench = {
    selection: { dataFolder, part, limit },
    samplesFolder: options.formats,
    mark: lazy(async () => {
      const classifier = options.classifier
        ? startClassifier(await obtain('classifier'), { deltaPath: delta })
        : undefined;
      if (classifier) running.push(classifier);
      return createMarker(classifier?.read);
    }),
    engine: lazy(() => start(options.untrained)),
    translators: lazy(async () => {
      const published = lazy(() => (options.untrained ? bench.engine() : start(true)));
      return {
        pipeline: createTextTranslator(await bench.engine(), await bench.mark()),
        raw: async (sources: readonly string[]) => createTextTranslator(await published())(sources),
      };
    }),
  };
  try {
    for (const [name, measure] of Object.entries(GROUPS)) {
      if (groups.length > 0 && !groups.includes(name)) continue;
      const { rows, misses } = await measure(bench);
      console.log(`## ${name}, ${part} part\n\n${toMarkdown(rows)}\n`);
      if (options.misses) console.log(misses.map((miss) => `- ${miss}\n`).join(''));
    }
  } finally {
    await Promise.all(running.map((each) => each.dispose()));
  }
}

async function obtain(name: string): Promise<InstalledModel> {
  const store = new ModelStore();
  return (await store.find(name)) ?? installModel(store, await store.status(name));
}

new Command('npm run eval --')
  .description('Measures Genus on data kept out of training. Downloads the models it needs.')
  .addArgument(new Argument('[groups...]', 'the measures to take').choices(Object.keys(GROUPS)))
  .option('--data <folder>', 'the public data sets', join(packageRoot, '..', 'shared', 'data'))
  .option('--formats <folder>', 'the sample files', join(packageRoot, '..', 'shared', 'formats'))
  .addOption(
    new Option('--part <part>', 'tune on dev; report test')
      .choices(['dev', 'test'])
      .default('test'),
  )
  .option('--model <name>', 'the translator', 't5-base')
  .option('--limit <count>', 'at most this many texts of each set', Number)
  .option('--no-classifier', 'use the cues alone')
  .option('--delta <file>', 'another classifier than the shipped one')
  .option('--trained <file>', "another delta than the translator's shipped one")
  .option('--untrained', 'steer the published translator by stand-ins alone')
  .option('--misses', 'list every mistake')
  .action(evaluate)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 2;
  });
