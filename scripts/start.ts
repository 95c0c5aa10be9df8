// Usage: npm start
import { join } from 'node:path';
import { messageOf } from '../src/core/errors';
import { packageExtension } from './package/vsix';
import { ROOT } from './support/paths';
import { findOnPath, genus, run, tsx } from './support/programs';

const EXAMPLE = join('examples', 'open-day.md');

function step(title: string): void {
  console.log(`\n=== ${title} ===`);
}

async function start(): Promise<void> {
  step('Building');
  await run(tsx('scripts/build.ts'));
  step(`The people in ${EXAMPLE} whose gender is sure`);
  await run(genus('mark', EXAMPLE));
  // The extension marks people without a model, so a failed download must not keep it away.
  await translateExample().catch(fail);
  step('Packaging the extension');
  await openInEditor(await packageExtension());
}

async function translateExample(): Promise<void> {
  step('Installing the models');
  await run(genus('models', 'install'));
  step(`${EXAMPLE} in Romanian`);
  await run(genus('translate', EXAMPLE));
}

async function openInEditor(vsix: string): Promise<void> {
  const code = findOnPath('code');
  if (!code) {
    console.log(
      '\nThe "code" command is not on PATH, so install the extension yourself. In VS Code, run\n' +
        `"Extensions: Install from VSIX..." and choose ${vsix}\n` +
        `Then open ${join(ROOT, EXAMPLE)}`,
    );
    return;
  }
  step('Opening VS Code');
  await run([code, '--install-extension', vsix, '--force']);
  await run([code, '--new-window', join(ROOT, 'examples'), join(ROOT, EXAMPLE)]);
}

function fail(error: unknown): void {
  console.error(messageOf(error));
  process.exitCode = 1;
}

start().catch(fail);
