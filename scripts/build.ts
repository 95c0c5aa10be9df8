// Usage: npm run build [-- ENTRY...]
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { messageOf } from '../src/core/errors';
import { bundle, ENTRY_NAMES } from './build/bundle';
import { thirdPartyNotices } from './build/notices';
import { updateRuntime } from './build/runtime';
import { DIST } from './support/paths';

async function build(chosen: string[]): Promise<void> {
  const names = chosen.length > 0 ? chosen : ENTRY_NAMES;
  const results = await Promise.allSettled(names.map(bundle));
  const failures = results.filter((each) => each.status === 'rejected');
  if (failures.length > 0)
    throw new Error(failures.map((each) => messageOf(each.reason)).join('\n'));
  if (names.includes('worker') || names.includes('classifier')) await updateRuntime();
  // Only a whole build knows every bundled package.
  if (ENTRY_NAMES.every((name) => names.includes(name))) {
    const inputs = results.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
    await writeFileAtomic(join(DIST, 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices(inputs));
  }
  // Not on stdout, where `npm pack` prints the tarball's name.
  console.error(`Built ${names.map((name) => `dist/${name}.js`).join(', ')}`);
}

build(process.argv.slice(2)).catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
