import type { Entry, FileEntry } from '@zip.js/zip.js';
import { InputError, messageOf } from '../../errors';
import { checkUnpackedSize } from '../limits';

/** A zip file whose members can be replaced. */
export interface Archive {
  /** The members that were asked for, by name. */
  members: Map<string, Uint8Array>;
  /** Every other member is copied as it is stored. */
  pack(replaced: ReadonlyMap<string, Uint8Array>): Promise<Uint8Array>;
}

/** Unpacks all of it, so that damage and a false size show at once. Throws `InputError`. */
export async function openArchive(
  bytes: Uint8Array,
  isWanted: (name: string) => boolean,
): Promise<Archive> {
  // Loaded late: most sessions open no archive.
  const zip = await import('@zip.js/zip.js');
  const members = new Map<string, Uint8Array>();
  let entries: Entry[];
  try {
    const reader = new zip.ZipReader(new zip.Uint8ArrayReader(bytes), { useWebWorkers: false });
    entries = await reader.getEntries();
    checkUnpackedSize(entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0));
    if (entries.some(({ filename }) => !filename.trim())) throw new Error('a member has no name');
    let total = 0;
    for (const entry of entries) {
      if (entry.directory) continue;
      const chunks: Uint8Array[] = [];
      const isKept = isWanted(entry.filename);
      await inflate(entry, (chunk) => {
        checkUnpackedSize((total += chunk.length));
        if (isKept) chunks.push(chunk);
      });
      if (isKept) members.set(entry.filename, joined(chunks));
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`This is not a sound zip archive: ${messageOf(error)}.`, { cause: error });
  }
  return {
    members,
    async pack(replaced) {
      if (replaced.size === 0) return bytes;
      const options = { useWebWorkers: false, dataDescriptor: false, extendedTimestamp: false };
      const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter(), options);
      // Some programs store a member twice. The later one counts.
      for (const entry of new Map(entries.map((each) => [each.filename, each])).values()) {
        const { filename, lastModDate, uncompressedSize, signature, compressionMethod } = entry;
        const changed = replaced.get(filename);
        if (entry.directory)
          await writer.add(filename, undefined, { lastModDate, directory: true });
        else if (changed)
          await writer.add(filename, new zip.Uint8ArrayReader(changed), { lastModDate });
        else {
          const stored = await entry.getData(new zip.Uint8ArrayWriter(), { passThrough: true });
          await writer.add(filename, new zip.Uint8ArrayReader(stored), {
            ...{ lastModDate, uncompressedSize, signature, compressionMethod, passThrough: true },
          });
        }
      }
      return writer.close();
    },
  };
}

async function inflate(entry: FileEntry, write: (chunk: Uint8Array) => void): Promise<void> {
  await entry.getData(new WritableStream<Uint8Array>({ write }), { checkSignature: true });
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}
