import { sample } from '../../evaluation/corpora/seeded';
import type { Row } from '../../evaluation/report';
import { startEngine } from '../../src/inference/start-engine';
import { installedModel } from '../support/models';
import { withServer, type BuiltServer } from './editor/built-server';
import { median, percentile, timed, type BenchOptions } from './group';
import { readNews } from './news';

const ARTICLES = 4;
const FIXES = 30;
const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });

/**
 * Tags open people in news articles as feminine, the choice that changes the translation. The
 * yardstick is one plain pass of T5-base over the same sentence, with no other work.
 */
export async function measureQuickFix({ data, limit = FIXES }: BenchOptions): Promise<Row[]> {
  const text = readNews(data).slice(0, ARTICLES).join('\n\n');
  const engine = await startEngine(await installedModel('t5-base'), { device: 'cpu' });
  const times: { fix: number; afresh: number }[] = [];
  await withServer(text, { models: true }, async (server) => {
    await engine.translate([{ text: 'The model has loaded.' }]);
    await server.untilClassified();
    await server.translate(1);
    await server.untilPreviewed();
    for (const { start, end } of openWords(server, limit)) {
      const word = text.slice(start, end);
      const [, fix] = await timed(() => apply(server, start, word, `<tgF>${word}</tgF>`));
      await apply(server, start, `<tgF>${word}</tgF>`, word);
      await server.untilClassified();
      const sentence = SENTENCES.segment(text).containing(start)?.segment.trim() ?? '';
      const [, afresh] = await timed(() => engine.translate([{ text: sentence }]));
      times.push({ fix, afresh });
    }
  }).finally(() => engine.dispose());
  const ratios = times.map(({ fix, afresh }) => fix / afresh);
  const [fixes, passes] = [times.map(({ fix }) => fix), times.map(({ afresh }) => afresh)];
  const row = (measure: string, value: string, target?: string): Row => ({
    measure,
    value,
    count: times.length,
    target,
  });
  return [
    row('quick fix to updated preview, median', `${median(fixes).toFixed(0)} ms`),
    row('that sentence afresh, median', `${median(passes).toFixed(0)} ms`),
    row('their ratio, median', `${median(ratios).toFixed(2)}x`, 'at most 0.6x'),
    row('their ratio, in total', `${(sum(fixes) / sum(passes)).toFixed(2)}x`, 'at most 0.6x'),
    row('their ratio, p90', `${percentile(ratios, 0.9).toFixed(2)}x`),
  ];
}

function openWords({ marks, document }: BuiltServer, count: number) {
  const spans = (marks?.marks ?? [])
    .filter(({ state }) => state === 'open')
    .map(({ range }) => ({
      start: document.offsetAt(range.start),
      end: document.offsetAt(range.end),
    }));
  // Two fixes for one person could share their work.
  const once = new Map(spans.map((span) => [document.getText().slice(span.start, span.end), span]));
  return sample([...once.values()], count);
}

async function apply(server: BuiltServer, start: number, before: string, after: string) {
  await server.edit({ start, end: start + before.length, text: after });
  await server.untilPreviewed();
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
