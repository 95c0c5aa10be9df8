import type { Row } from '../../../evaluation/report';
import { median, timed, type Group } from '../group';
import { jsonOf, markdownOf, xliffOf } from './documents';
import { costOfCommand, withPreview, type Cost } from './runs';

const TARGET = 'at most 12x';
const QUICK_FIXES = 15;
const COPY = ['translate', '--model', 'copy'];

interface Workload {
  name: string;
  /** The smaller size. */
  size: number;
  unit: string;
  run(size: number): Promise<Cost>;
}

const WORKLOADS: Workload[] = [
  {
    name: 'mark Markdown',
    size: 10_000,
    unit: 'words',
    run: (size) => costOfCommand(['mark'], 'article.md', markdownOf(size)),
  },
  {
    name: 'mark and fill the preview',
    size: 10_000,
    unit: 'words',
    run: (size) => withPreview(markdownOf(size), (_preview, _client, cost) => cost),
  },
  {
    name: 'translate XLIFF',
    size: 5_000,
    unit: 'units',
    run: (size) => costOfCommand(COPY, 'app.xlf', xliffOf(size)),
  },
  {
    name: 'translate JSON',
    size: 5_000,
    unit: 'units',
    run: (size) => costOfCommand(COPY, 'en.json', jsonOf(size)),
  },
];

/** Ten times the text, with no model. Each run is a new process, and is taken once. */
export const measureGrowth: Group = async () => {
  const rows: Row[] = [];
  for (const workload of WORKLOADS) rows.push(...(await compare(workload)));
  for (const words of [10_000, 100_000]) rows.push(await measureQuickFix(words));
  return rows;
};

async function compare({ name, size, unit, run }: Workload): Promise<Row[]> {
  const [least, small, large] = [await run(1), await run(size), await run(10 * size)];
  const sizes = `${(10 * size).toLocaleString('en')} ${unit} against ${size.toLocaleString('en')}`;
  const row = (cost: keyof Cost, show: (amount: number) => string): Row => {
    const ratio = (large[cost] / small[cost]).toFixed(1);
    const amounts = `${show(large[cost])}, ${show(small[cost])}; start-up ${show(least[cost])}`;
    return {
      measure: `${name}, ${sizes}: ${cost}`,
      value: `${ratio}x (${amounts})`,
      count: 1,
      target: TARGET,
    };
  };
  return [
    row('time', (time) => `${(time / 1000).toFixed(1)} s`),
    row('memory', (memory) => `${memory.toFixed(0)} MB`),
  ];
}

/** All that a quick fix costs beside the model. */
function measureQuickFix(words: number): Promise<Row> {
  return withPreview(markdownOf(words), async (preview) => {
    const { editor } = preview;
    const places = editor.text.match(/(?<=Our )\w+ told the \w+ that the \w+ \w+/g) ?? [];
    const times: number[] = [];
    for (const place of places.slice(0, QUICK_FIXES)) {
      const [role = ''] = place.split(' ');
      await editor.marks();
      const [, time] = await timed(async () => {
        await editor.replace(place, place.replace(role, '<tgF>$&</tgF>'));
        await preview.reach('done');
      });
      times.push(time);
    }
    const measure = `a new tag to the updated preview, ${words.toLocaleString('en')} words, median`;
    return { measure, value: `${median(times).toFixed(0)} ms`, count: times.length };
  });
}
