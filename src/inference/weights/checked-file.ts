import { open, rename, rm } from 'node:fs/promises';
import { crc32 } from 'node:zlib';

const CHECKSUM_BYTES = 4;
const READ_BYTES = 4 << 20;

/** Not zero, so that an empty or zero-filled file cannot match its own checksum. */
const CHECKSUM_SEED = 0x67656e75;

/** Writes the chunks and their checksum. The file appears whole or not at all. */
export async function writeCheckedFile(path: string, chunks: AsyncIterable<Uint8Array>) {
  const draft = `${path}.${process.pid}.part`;
  try {
    const file = await open(draft, 'w');
    try {
      let checksum = CHECKSUM_SEED;
      for await (const chunk of chunks) {
        if (chunk.length > 0) checksum = crc32(chunk, checksum);
        await file.writeFile(chunk);
      }
      const trailer = Buffer.alloc(CHECKSUM_BYTES);
      trailer.writeUInt32LE(checksum);
      await file.writeFile(trailer);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

/** ONNX Runtime runs on damaged weights without complaint, so every byte is checked. */
export async function isIntact(path: string): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  if (!file) return false;
  try {
    const end = (await file.stat()).size - CHECKSUM_BYTES;
    if (end < 0) return false;
    const buffer = Buffer.allocUnsafe(READ_BYTES);
    let checksum = CHECKSUM_SEED;
    for (let done = 0; done < end;) {
      const { bytesRead } = await file.read(buffer, 0, Math.min(READ_BYTES, end - done), done);
      if (bytesRead === 0) return false;
      checksum = crc32(buffer.subarray(0, bytesRead), checksum);
      done += bytesRead;
    }
    await file.read(buffer, 0, CHECKSUM_BYTES, end);
    return buffer.readUInt32LE() === checksum;
  } finally {
    await file.close();
  }
}
