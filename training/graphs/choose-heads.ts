/**
 * Finds the cross-attention heads that align words best, for `models/graphs/t5.json`.
 *
 *     npx tsx training/graphs/choose-heads.ts MODEL_FOLDER SENTENCE_FILE
 *
 * Heads are chosen on the odd lines of the file and scored on the even ones.
 */
import { readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { packageRoot } from '../../src/host/resources';
import type { AlignmentHead } from '../../src/inference/decoding/sentence-task';
import { readModelJson } from '../../src/inference/model-files';
import { architectureOf } from '../../src/inference/t5/architecture';
import { batchByLength } from '../../src/inference/decoding/batches';
import { Decoding } from '../../src/inference/t5/decoding';
import { loadNetwork } from '../../src/inference/t5/network';
import { Search, type Step } from '../../src/inference/decoding/search';
import { Sentence } from '../../src/inference/t5/sentence';
import { T5Tokenizer } from '../../src/inference/t5/tokenizer';
import { anchorsOf } from './anchors';

const MAX_HEADS = 5;

interface Sample {
  sentence: Sentence;
  steps: readonly Step[];
  anchors: Map<number, number>;
}

function accuracy(samples: Sample[], heads: AlignmentHead[], headsPerLayer: number): number {
  const verdicts = samples.flatMap(({ sentence, steps, anchors }) => {
    const narrowed = steps.map((step) => ({
      ...step,
      attention: heads.flatMap(
        ({ layer, head }) => step.attention[layer * headsPerLayer + head] ?? [],
      ),
    }));
    return sentence
      .output({ steps: narrowed, logProbability: 0 }, heads)
      .links.filter(({ target }) => anchors.has(target.start))
      .map(({ source, target }) => anchors.get(target.start) === source.start);
  });
  return verdicts.filter(Boolean).length / verdicts.length;
}

async function translateAll(folder: string, lines: string[]) {
  const name = basename(folder);
  const model = { name, folder, derivedFolder: join(packageRoot, '.cache', 'derived', name) };
  const architecture = architectureOf(name, await readModelJson(model, 'config.json'));
  const { num_layers, num_heads } = architecture.shape;
  const alignmentHeads = Array.from({ length: num_layers * num_heads }, (_, index) => ({
    layer: Math.floor(index / num_heads),
    head: index % num_heads,
    delay: 0,
  }));
  const network = await loadNetwork(
    model,
    { ...architecture, alignmentHeads },
    { provider: 'cpu', precision: 'int8' },
  );
  const tokenizer = new T5Tokenizer(await readModelJson(model, 'tokenizer.json'));
  const jobs = lines.map((text) => {
    const sentence = new Sentence(tokenizer, { text });
    return { text, sentence, search: new Search(sentence, 1) };
  });
  const searches = jobs.map(({ search }) => search);
  const decoding = new Decoding(network);
  for (const batch of batchByLength(searches, ({ task }) => task.source.length, 1)) {
    await decoding.run(batch);
  }
  const samples = jobs.map(({ text, sentence, search: { best } }): Sample => ({
    sentence,
    steps: best.steps,
    anchors: anchorsOf(text, sentence.output(best, []).text),
  }));
  return { samples, allHeads: alignmentHeads, headsPerLayer: num_heads };
}

async function main([folder, file]: string[]): Promise<void> {
  if (!folder || !file) throw new Error('Usage: choose-heads.ts MODEL_FOLDER SENTENCE_FILE');
  const lines = readFileSync(file, 'utf8').trim().split(/\r?\n/);
  const { samples, allHeads, headsPerLayer } = await translateAll(resolve(folder), lines);
  const [tuning = [], heldOut = []] = [0, 1].map((side) =>
    samples.filter((_, line) => line % 2 === side),
  );
  const ranked = (chosen: AlignmentHead[], options: AlignmentHead[]) =>
    options
      .map((head) => ({ head, score: accuracy(tuning, [...chosen, head], headsPerLayer) }))
      .sort((a, b) => b.score - a.score);
  const options = ranked(
    [],
    allHeads.flatMap((head) => [head, { ...head, delay: 1 }]),
  )
    .slice(0, 4 * MAX_HEADS)
    .map(({ head }) => head);
  console.log(`${heldOut.reduce((sum, { anchors }) => sum + anchors.size, 0)} held-out links`);
  console.log(`all heads: ${accuracy(heldOut, allHeads, headsPerLayer).toFixed(3)}`);
  const chosen: AlignmentHead[] = [];
  while (chosen.length < MAX_HEADS) {
    const [best] = ranked(
      chosen,
      options.filter((head) => !chosen.includes(head)),
    );
    if (!best) break;
    chosen.push(best.head);
    const score = accuracy(heldOut, chosen, headsPerLayer);
    console.log(
      `+ ${JSON.stringify(best.head)}: ${best.score.toFixed(3)}, held out ${score.toFixed(3)}`,
    );
  }
}

void main(process.argv.slice(2));
