import { open } from 'node:fs/promises';
import type { OnBytes } from './source';

/** Writes the chunks after the first `offset` bytes, which is either none or all of the file. */
export async function writePart(
  path: string,
  offset: number,
  chunks: AsyncIterable<Buffer>,
  onBytes: OnBytes,
): Promise<void> {
  const handle = await open(path, offset > 0 ? 'a' : 'w');
  try {
    let done = offset;
    for await (const chunk of chunks) {
      await handle.appendFile(chunk);
      onBytes((done += chunk.length));
    }
    // Without this, a power cut can leave a file of the right size that is full of zeros.
    await handle.sync();
  } finally {
    await handle.close();
  }
}
