import { readFlores, type ParallelSentence } from '../../../evaluation/corpora/parallel';
import type { Row } from '../../../evaluation/report';
import { textsOf } from '../../../evaluation/selection';
import { bleu } from '../../../evaluation/translation/overlap';
import { threadCount } from '../../../src/inference/runtime/threads';
import { installedModel } from '../../support/models';
import { median, requireData, type BenchOptions } from '../group';
import { ctranslate2, genus, preparePeers, stockLoop, type Contender } from './engines';

const CTRANSLATE2_TARGET = 'at least 1.1x, BLEU within 0.3';

interface Entry {
  name: string;
  run: Contender;
  /** For Genus on the command line, against this peer. */
  target?: string;
  /** Too slow to run in every round. */
  once?: boolean;
}

/** Genus and its peers, on the published weights, the same sentences and the same threads. */
export async function measurePeers(options: BenchOptions): Promise<Row[]> {
  const { data: dataFolder, device, limit } = options;
  requireData(dataFolder, 'flores');
  const pairs = textsOf(readFlores(dataFolder), { dataFolder, part: 'test', limit });
  const rows: Row[] = [];
  for (const name of options.models) {
    const model = await installedModel(name);
    const peers = await preparePeers(model);
    const entries: Entry[] = [
      { name: `Genus on the ${device}, command line`, run: genus(model, { device, bulk: true }) },
      { name: `Genus on the ${device}, editor`, run: genus(model, { device }) },
      ...[...new Set([1, threadCount()])].map((workers) => ({
        name: `CTranslate2, ${workers === 1 ? 'one worker' : 'a worker for each thread'}`,
        run: ctranslate2(peers, workers),
        target: CTRANSLATE2_TARGET,
      })),
      { name: 'stock generate loop', run: stockLoop(peers), target: '3x', once: true },
    ];
    const measured = await race(entries, pairs, options.rounds);
    rows.push(...measured.map((row) => ({ ...row, measure: `${name}: ${row.measure}` })));
  }
  return rows;
}

/** The entries take turns, so that a slow spell of the machine falls on all of them. */
async function race(entries: Entry[], pairs: ParallelSentence[], rounds: number): Promise<Row[]> {
  const sentences = pairs.map(({ english }) => english);
  const results = entries.map((entry) => ({ ...entry, speeds: [] as number[], score: NaN }));
  for (let round = 0; round < rounds; round++) {
    for (const result of results.filter(({ once }) => round === 0 || !once)) {
      const { time, texts } = await result.run(sentences);
      result.speeds.push((1000 * sentences.length) / time);
      result.score = bleu(
        pairs.map(({ romanian }, at) => ({ translation: texts[at] ?? '', reference: romanian })),
      );
    }
  }
  const ours = median(results[0]?.speeds ?? []);
  return results.map(({ name, speeds, score, target }) => {
    const range = [Math.min(...speeds), Math.max(...speeds)].map((each) => each.toFixed(1));
    const lead = target ? `; Genus is ${(ours / median(speeds)).toFixed(2)}x` : '';
    const spread = speeds.length > 1 ? ` (${range.join(' to ')})` : '';
    const speed = `${median(speeds).toFixed(1)} sentences/s${spread}`;
    const value = `${speed}, BLEU ${score.toFixed(1)}${lead}`;
    return { measure: name, value, count: sentences.length, target };
  });
}
