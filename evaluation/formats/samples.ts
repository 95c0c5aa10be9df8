import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../src/core/errors';
import { formatOfPath } from '../../src/core/formats';

export interface Sample {
  /** With its folder: "po/wtforms.pot". */
  name: string;
  path: string;
}

const FOLDERS = [
  'text',
  'markdown',
  'html',
  'xliff-1.2',
  'xliff-2',
  'po',
  'srt',
  'vtt',
  'json',
  'docx',
];

export function listSamples(folder: string): Sample[] {
  if (!FOLDERS.every((each) => existsSync(join(folder, each)))) {
    throw new InputError(
      `${folder} should hold sample files in ${FOLDERS.join(', ')}. See --formats.`,
    );
  }
  return FOLDERS.flatMap((kind) =>
    readdirSync(join(folder, kind))
      .sort()
      .map((file) => ({ name: `${kind}/${file}`, path: join(folder, kind, file) })),
  );
}

export function kindOf({ path }: Sample): string {
  return formatOfPath(path)?.name ?? 'unknown';
}
