import { readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { writeWhole } from '../../host/write-whole';
import { matches } from './checksum';
import type { ModelFile, Release } from './manifest';

const RECEIPT = 'installed.json';

/** Written last of all: a model without one is not installed. */
export interface Receipt extends Release {
  /** Each file's modification time when its checksum was last seen to match. */
  checkedAt: Record<string, number>;
}

export async function writeReceipt(folder: string, { revision, files }: Release): Promise<void> {
  const checkedAt: Receipt['checkedAt'] = {};
  for (const { name } of files) checkedAt[name] = (await stat(join(folder, name))).mtimeMs;
  const receipt: Receipt = { revision, files, checkedAt };
  await writeWhole(join(folder, RECEIPT), `${JSON.stringify(receipt, null, 2)}\n`);
}

export function removeReceipt(folder: string): Promise<void> {
  return rm(join(folder, RECEIPT), { force: true });
}

/** An unreadable receipt counts as none: installing again keeps the files that are right. */
export async function readReceipt(folder: string): Promise<Receipt | undefined> {
  try {
    const receipt = JSON.parse(await readFile(join(folder, RECEIPT), 'utf8')) as Receipt;
    return receipt.checkedAt && receipt.files.every(isModelFile) ? receipt : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Says what is wrong with the first damaged file. Unless `thorough`, a file is only read if it
 * was touched since its last check, because reading a large model takes seconds.
 */
export async function findDamage(
  folder: string,
  receipt: Receipt,
  thorough: boolean,
): Promise<string | undefined> {
  let touched = false;
  for (const file of receipt.files) {
    const path = join(folder, file.name);
    const stats = await stat(path).catch(() => undefined);
    if (!stats) return `${path} is missing`;
    if (stats.size !== file.bytes)
      return `${path} has ${stats.size} bytes instead of ${file.bytes}`;
    const untouched = stats.mtimeMs === receipt.checkedAt[file.name];
    if (untouched && !thorough) continue;
    if (!(await matches(path, file))) return `${path} does not match its checksum`;
    touched ||= !untouched;
  }
  // A read-only store still works; it is only read again next time.
  if (touched) await writeReceipt(folder, receipt).catch(() => undefined);
  return undefined;
}

function isModelFile({ name, bytes, checksum }: ModelFile): boolean {
  return typeof name === 'string' && typeof bytes === 'number' && typeof checksum === 'string';
}
