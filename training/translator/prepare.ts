// Writes the translator's examples as token ids: prepare.ts DATA_FOLDER OUT_FOLDER
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLines } from '../../evaluation/corpora/files';
import { readFlores, readGest, readTatoeba } from '../../evaluation/corpora/parallel';
import { hashOf } from '../../evaluation/corpora/seeded';
import { readNaturalCases } from '../../evaluation/natural/cases';
import { UNKNOWN, type Engine } from '../../src/core/translation/engine';
import type { InstalledModel } from '../../src/inference/model';
import { startEngine } from '../../src/inference/start-engine';
import { ModelStore } from '../../src/inference/store';
import { readModelJson } from '../../src/inference/model-files';
import { inT5Spelling, withLearntTokens } from '../../src/inference/t5/learnt-tokens';
import { Sentence } from '../../src/inference/t5/sentence';
import { T5Tokenizer } from '../../src/inference/t5/tokenizer';
import { END } from '../../src/inference/t5/tokens';
import type { Pair } from './pair';
import { replayPairs } from './replay';
import { romanian } from './roles';
import { isForTraining } from './sentences';
import { standInTwins } from './stand-in-twins';
import { tatoebaPairs } from './tatoeba';
import { readWrittenPairs } from './written';

/** One group in this many is kept back, to compare ways of training. */
const KEPT_BACK = 25;

async function prepare(dataFolder: string, out: string): Promise<void> {
  const model = await new ModelStore().find('t5-base');
  if (!model) throw new Error('Install t5-base first: genus models install t5-base');
  mkdirSync(out, { recursive: true });
  const pairs = [
    ...withoutTestSentences(readWrittenPairs(), dataFolder),
    ...tatoebaPairs(dataFolder),
    ...(await madeOnce(join(out, 'twins.jsonl'), model, (t5) => standInTwins(dataFolder, t5))),
    ...(await madeOnce(join(out, 'replay.jsonl'), model, (t5) => replayPairs(dataFolder, t5))),
  ];
  const tokenizer = new T5Tokenizer(withLearntTokens(await readModelJson(model, 'tokenizer.json')));
  const examples = pairs.flatMap((pair) => toExample(pair, tokenizer) ?? []);
  const isKeptBack = ({ group }: Pair) => hashOf(`kept ${group}`) % KEPT_BACK === 0;
  writeLines(join(out, 'kept.jsonl'), examples.filter(isKeptBack));
  writeLines(
    join(out, 'train.jsonl'),
    examples.filter((each) => !isKeptBack(each)),
  );
}

/** Short everyday sentences meet those of the test sets by chance. */
function withoutTestSentences(pairs: readonly Pair[], dataFolder: string): Pair[] {
  const keyOf = (text: string) => text.toLowerCase().replace(/<\/?tg.>|[^a-z\d]/g, '');
  const measured = [
    ...[...readTatoeba(dataFolder), ...readFlores(dataFolder)]
      .map(({ english }) => english)
      .concat(readGest(dataFolder))
      .filter((group) => !isForTraining({ group })),
    ...[...readNaturalCases('dev'), ...readNaturalCases('test')].map(({ english }) => english),
  ];
  const keys = new Set(measured.map(keyOf));
  return pairs.filter(({ english }) => !keys.has(keyOf(english)));
}

/** The untrained model's part takes minutes, so it is kept. */
async function madeOnce(
  path: string,
  model: InstalledModel,
  make: (engine: Engine) => Promise<Pair[]>,
): Promise<Pair[]> {
  if (!existsSync(path)) {
    const engine = await startEngine(model, { device: 'cpu', untrained: true });
    writeLines(path, await make(engine).finally(() => engine.dispose()));
  }
  return readLines(path).map((line) => JSON.parse(line) as Pair);
}

function toExample(pair: Pair, tokenizer: T5Tokenizer) {
  const text = pair.english.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  const input = new Sentence(tokenizer, { text, tags: pair.tags }).source;
  const target = inT5Spelling(romanian.restoreSpelling(pair.romanian));
  const output = tokenizer.encode(target).map(({ id }) => id);
  if (tokenizer.decode('', [...input, ...output]).text.includes(UNKNOWN)) return undefined;
  return { ...pair, input, output: [...output, END] };
}

function writeLines(path: string, items: readonly object[]): void {
  writeFileSync(path, items.map((item) => `${JSON.stringify(item)}\n`).join(''));
}

const [dataFolder = '', out = ''] = process.argv.slice(2);
void prepare(dataFolder, out);
