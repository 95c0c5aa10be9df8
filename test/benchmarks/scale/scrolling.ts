import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import type { Row } from '../../../evaluation/report';
import { RowTable } from '../../../src/extension/preview/row-table';
import { packageRoot } from '../../../src/host/resources';
import type { ToPage } from '../../../src/webview/messages';
import { findChromium } from '../../editor/host/install';
import { percentile, type Group } from '../group';
import { markdownOf } from './documents';
import { withPreview } from './runs';

const WORDS = 100_000;
const FRAMES = 240;
/** At 60 frames a second, a longer frame has made the screen miss one. */
const LATE_MS = 25;

/** Stands in for the editor's webview, with a few colours of its light theme. */
const HOST = `<!DOCTYPE html>
<html lang="en" style="--vscode-foreground: #3b3b3b; --vscode-descriptionForeground: #717171;
  --vscode-genus-ambiguousForeground: #8a6100; --vscode-genus-ambiguousBackground: #fff3cd">
  <body style="font: 13px sans-serif">
    <script>
      acquireVsCodeApi = () => ({ postMessage() {}, getState() {}, setState() {} });
    </script>
  </body>
</html>`;

/** In pixels a frame. */
const MOVES = { 'a fast wheel': 100, 'a page a frame': 700, 'dragging the scroll bar': 1500 };

/** The built page in headless Chromium, drawn without a GPU, with the built server's rows. */
export const measureScrolling: Group = async () => {
  const update = await withPreview(markdownOf(WORDS), (_, { previews }) => {
    const table = new RowTable();
    for (const each of previews) table.apply(each);
    const { state } = previews.at(-1) ?? {};
    if (!state) throw new Error('The server sent no preview.');
    return { type: 'update', state, ...table.snapshot() } satisfies ToPage;
  });
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu'],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 700, height: 800 } });
    await loadPage(page);
    const shownAfter = await page.evaluate<number>(`(async () => {
      const data = JSON.parse(${JSON.stringify(JSON.stringify(update))});
      const start = performance.now();
      dispatchEvent(new MessageEvent('message', { data }));
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      return performance.now() - start;
    })()`);
    const rows: Row[] = [
      {
        measure: 'rows to their first paint',
        value: `${shownAfter.toFixed(0)} ms`,
        count: update.rows.length,
      },
    ];
    for (const [name, step] of Object.entries(MOVES)) rows.push(await scroll(page, name, step));
    return rows;
  } finally {
    await browser.close();
  }
};

async function loadPage(page: Page): Promise<void> {
  const styles = join(packageRoot, 'media/preview');
  await page.setContent(HOST);
  for (const name of readdirSync(styles)) await page.addStyleTag({ path: join(styles, name) });
  await page.addScriptTag({ path: join(packageRoot, 'dist/webview.js') });
}

async function scroll(page: Page, name: string, step: number): Promise<Row> {
  const workSoFar = await createWorkMeter(page);
  const { frames, blank } = await page.evaluate<{ frames: number[]; blank: number }>(`(async () => {
    const viewport = document.querySelector('.viewport');
    const nextFrame = () => new Promise(requestAnimationFrame);
    const frames = [];
    let blank = 0;
    viewport.scrollTop = 0;
    for (let last = await nextFrame(); frames.length < ${FRAMES}; ) {
      viewport.scrollTop += ${step};
      const now = await nextFrame();
      frames.push(now - last);
      last = now;
      if (!document.elementFromPoint(200, 500).closest('[role=row]')) blank++;
    }
    return { frames, blank };
  })()`);
  const work = ((await workSoFar()) / frames.length).toFixed(1);
  const late = frames.filter((time) => time > LATE_MS).length;
  return {
    measure: `${WORDS.toLocaleString('en')} words, ${name}: frame time, p95`,
    value: `${percentile(frames, 0.95).toFixed(1)} ms (${late} late, ${blank} blank; ${work} ms of work a frame)`,
    count: frames.length,
    target: 'smooth: 16.7 ms',
  };
}

/** The processor time of the page's main thread from now on, in milliseconds. */
async function createWorkMeter(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  };
  const start = await read();
  return async () => (await read()) - start;
}
