// Usage: tsx test/editor/screenshot.ts [THEME [FILE]], after `npm run build`, with t5-base installed.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../../scripts/support/paths';
import { installedModel } from '../support/models';
import { packagedExtension } from './browser/vsix';
import { untilText, Workbench } from './browser/workbench';

const EXAMPLE = 'open-day.md';

/** Takes the README's picture: the example, translated, with the variants of one person open. */
async function takeScreenshot(theme = 'Dark Modern', path = join(ROOT, 'media/screenshot.png')) {
  await installedModel('t5-base');
  const bench = await Workbench.start({
    vsix: await packagedExtension(),
    files: { [EXAMPLE]: await readFile(join(ROOT, 'examples', EXAMPLE), 'utf8') },
    settings: {
      'genus.model': 't5-base',
      'workbench.colorTheme': theme,
      'workbench.activityBar.location': 'hidden',
      'breadcrumbs.enabled': false,
    },
    deviceScaleFactor: 1.5,
  });
  try {
    await bench.translate(EXAMPLE);
    await bench.runCommand('View: Toggle Primary Side Bar Visibility');
    await untilText(bench.preview.locator('.status'), /translated/);
    await bench.preview.getByRole('button', { name: 'Choose a gender for teacher' }).click();
    await bench.preview.locator('.variant.feminine .sentence').waitFor();
    await bench.page.mouse.move(0, 0);
    await bench.page.screenshot({ path });
  } finally {
    await bench.stop();
  }
}

takeScreenshot(process.argv[2], process.argv[3]).catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
