import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { packageExtension } from '../../../scripts/package/vsix';
import { ROOT } from '../../../scripts/support/paths';

let packaged: Promise<string> | undefined;

/** The built extension, packaged once for all the tests of a run. */
export function packagedExtension(): Promise<string> {
  const folder = join(ROOT, '.cache', 'vsix');
  return (packaged ??= mkdir(folder, { recursive: true }).then(() => packageExtension(folder)));
}
