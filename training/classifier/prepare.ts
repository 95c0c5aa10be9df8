// Writes the examples of each training stage: prepare.ts DATA_FOLDER OUT_FOLDER [STAGE...]
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAppleGender } from '../../evaluation/corpora/apple-gender';
import { readBug } from '../../evaluation/corpora/bug';
import { readGap } from '../../evaluation/corpora/gap';
import { readGum } from '../../evaluation/corpora/gum';
import { readKnowRef } from '../../evaluation/corpora/knowref';
import type { LabelledText } from '../../evaluation/corpora/labelled-text';
import { readLitBank } from '../../evaluation/corpora/litbank';
import { hashOf } from '../../evaluation/corpora/seeded';
import { partOf } from '../../evaluation/corpora/split';
import { readWinoBias } from '../../evaluation/corpora/winobias';
import { readWinoGrande } from '../../evaluation/corpora/winogrande';
import { readPronounFirst, readWritten } from '../../evaluation/corpora/written';
import { toExamples, type Example } from './examples';

const SOURCES = {
  'one-person': () => readWritten('one-person'),
  'not-people': () => readWritten('not-people'),
  'two-people': () => readWritten('two-people'),
  'several-cues': () => readWritten('several-cues'),
  'pronoun-first': readPronounFirst,
  apple: readAppleGender,
  bug: readBug,
  gap: readGap,
  gum: readGum,
  knowref: readKnowRef,
  litbank: readLitBank,
  winobias: readWinoBias,
  winogrande: readWinoGrande,
} satisfies Record<string, (dataFolder: string) => LabelledText[]>;

/** How many examples a stage draws from each source's training part. A small source repeats. */
const STAGES: Record<string, Partial<Record<keyof typeof SOURCES, number>>> = {
  'one-person': { 'one-person': 1100, 'not-people': 110, bug: 400 },
  distractors: {
    'one-person': 500,
    'not-people': 220,
    'two-people': 3600,
    'several-cues': 300,
    apple: 800,
    bug: 300,
    gap: 600,
    gum: 750,
    knowref: 1100,
    litbank: 700,
    winogrande: 5000,
  },
  winobias: {
    'one-person': 700,
    'not-people': 220,
    'two-people': 2200,
    'pronoun-first': 1500,
    'several-cues': 250,
    apple: 500,
    bug: 500,
    gap: 350,
    gum: 500,
    knowref: 500,
    litbank: 450,
    winobias: 1900,
    winogrande: 4000,
  },
};

const [dataFolder, outFolder, ...chosen] = process.argv.slice(2);
if (!dataFolder || !outFolder) throw new Error('Usage: prepare.ts DATA OUT [STAGE...]');
mkdirSync(outFolder, { recursive: true });
for (const stage of chosen.length > 0 ? chosen : Object.keys(STAGES)) {
  const lines = Object.entries(STAGES[stage] ?? {}).flatMap(([source, count]) => {
    const texts = SOURCES[source as keyof typeof SOURCES](dataFolder);
    const examples = draw(
      texts.filter(({ group }) => partOf(group) === 'train'),
      count,
      stage,
    );
    console.error(`${stage}: ${count} from ${source}, ${new Set(examples).size} distinct`);
    return examples.map((example) => `${JSON.stringify({ source, ...example })}\n`);
  });
  writeFileSync(join(outFolder, `${stage}.jsonl`), lines.join(''));
}

/** Whole groups in a seeded order, so that twins come together. Gender twins blind to one example. */
function draw(texts: readonly LabelledText[], count: number, seed: string): Example[] {
  const isLong = texts.some(({ unjudged }) => unjudged);
  const rank = ({ group, text }: LabelledText): number =>
    hashOf(seed + (group.startsWith('written') ? text : group));
  const distinct = new Map<string, Example>();
  const ranked = texts.map((text) => ({ text, rank: rank(text) })).sort((a, b) => a.rank - b.rank);
  for (const { text } of ranked) {
    if (distinct.size >= count && !isLong) break;
    for (const example of toExamples(text)) distinct.set(JSON.stringify(example), example);
  }
  const examples = [...distinct]
    .map(([key, example]) => ({ example, rank: hashOf(seed + key) }))
    .sort((a, b) => a.rank - b.rank);
  return Array.from({ length: count }).flatMap(
    (_, at) => examples[at % examples.length]?.example ?? [],
  );
}
