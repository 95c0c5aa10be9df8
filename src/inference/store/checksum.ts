import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { ModelFile } from './manifest';

/** Undefined where there is no such file. A link counts as the file behind it. */
export async function sizeOf(path: string): Promise<number | undefined> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.isFile() ? stats.size : undefined;
}

export async function sha256Of(path: string, signal?: AbortSignal): Promise<string> {
  return `sha256:${await digest('sha256', '', path, signal)}`;
}

export async function matches(
  path: string,
  file: ModelFile,
  signal?: AbortSignal,
): Promise<boolean> {
  if ((await sizeOf(path)) !== file.bytes) return false;
  const actual = file.checksum.startsWith('git-blob:')
    ? `git-blob:${await digest('sha1', `blob ${file.bytes}\0`, path, signal)}`
    : await sha256Of(path, signal);
  return actual === file.checksum;
}

async function digest(
  algorithm: string,
  header: string,
  path: string,
  signal?: AbortSignal,
): Promise<string> {
  const hash = createHash(algorithm).update(header);
  for await (const chunk of createReadStream(path, { signal, highWaterMark: 1 << 20 })) {
    hash.update(chunk as Buffer);
  }
  return hash.digest('hex');
}
