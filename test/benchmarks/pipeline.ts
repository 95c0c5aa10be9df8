import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Row } from '../../evaluation/report';
import { genus } from '../../scripts/support/programs';
import { installedModel } from '../support/models';
import { median, timed, type BenchOptions } from './group';
import { readNews } from './news';

/** The whole command, from its start to its end, with and without the handling of gender. */
export async function measurePipeline(options: BenchOptions): Promise<Row[]> {
  const { data, device, models, rounds } = options;
  await installedModel('classifier');
  const news = readNews(data).join('\n\n');
  const rows: Row[] = [];
  for (const model of models) {
    const flags = ['--model', model, '--device', device];
    const ways = [flags, [...flags, '--raw']];
    // The first run of each writes its weights.
    for (const way of ways) await translate('The teacher told the nurse that she was late.', way);
    const times = ways.map((): number[] => []);
    for (let round = 0; round < rounds; round++) {
      for (const [at, way] of ways.entries()) times[at]?.push(await translate(news, way));
    }
    const [whole = NaN, raw = NaN] = times.map((each) => median(each) / 1000);
    rows.push({
      measure: `${model}: whole pipeline against \`--raw\`, words of news`,
      value: `${(whole / raw).toFixed(2)}x: ${whole.toFixed(1)} s against ${raw.toFixed(1)} s`,
      count: news.split(/\s+/).length,
      target: 'at most 1.4x',
    });
  }
  return rows;
}

async function translate(text: string, flags: string[]): Promise<number> {
  const [program, ...args] = genus('translate', '-', ...flags);
  const [, time] = await timed(() => {
    const running = promisify(execFile)(program, args);
    running.child.stdin?.end(text);
    return running;
  });
  return time;
}
