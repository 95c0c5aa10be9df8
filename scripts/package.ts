// Usage: npm run package [-- PLATFORM...]
import { messageOf } from '../src/core/errors';
import { packageExtension } from './package/vsix';
import { ROOT } from './support/paths';
import { runtimePlatforms } from './support/platforms';
import { run, tsx } from './support/programs';

async function packageAll(chosen: string[]): Promise<void> {
  await run(tsx('scripts/build.ts'));
  const paths: string[] = [];
  for (const platform of chosen.length > 0 ? chosen : runtimePlatforms()) {
    paths.push(await packageExtension(ROOT, platform));
  }
  console.log(`\nPackaged and verified:\n${paths.join('\n')}`);
}

packageAll(process.argv.slice(2)).catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
