import { existsSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { version } from '../../package.json';
import { InputError, messageOf } from '../core/errors';
import { bodyOfTmx, readUnits, type MemoryUnit } from '../core/memory/read-tmx';
import { addToTmx, emptyTmx, type ConfirmedPair } from '../core/memory/write-tmx';
import { decodeText, encodeText, readWith, type TextEncoding } from './text-file';

/** Throws `InputError`, with the path in its message. */
export function readMemoryFile(path: string, language: string): Promise<MemoryUnit[]> {
  return readWith(path, (bytes) =>
    readUnits(bodyOfTmx(decodeText(bytes, { mayDeclare: true }).content), language),
  );
}

/** Creates a memory, or adds to it the pairs that it lacks. Gives how many those were. */
export async function addToMemory(
  path: string,
  pairs: readonly ConfirmedPair[],
  language: string,
): Promise<number> {
  const add = (bytes: Uint8Array) => {
    const { content, encoding } = decodeText(bytes, { mayDeclare: true });
    const memory = content.trim() === '' ? emptyTmx(version) : content;
    return { encoding, ...addToTmx(memory, pairs, { language, now: new Date() }) };
  };
  const isNew = !existsSync(path);
  const { content, encoding, added } = isNew ? add(new Uint8Array()) : await readWith(path, add);
  if (added === 0 && !isNew) return 0;
  try {
    await writeFileAtomic(path, Buffer.from(encodeXml(content, encoding)));
  } catch (error) {
    throw new InputError(`Cannot write ${path}: ${messageOf(error)}`, { cause: error });
  }
  return added;
}

/** What a code page cannot hold is written as a reference, so the memory keeps its encoding. */
function encodeXml(content: string, encoding: TextEncoding): Uint8Array {
  if (encoding.name.startsWith('utf-')) return encodeText(content, encoding).bytes;
  const lacking = new Set(
    [...new Set(content)].filter((each) => encodeText(each, encoding).notice),
  );
  const spelt = content.replace(/\P{ASCII}/gu, (each) =>
    lacking.has(each) ? `&#${each.codePointAt(0)};` : each,
  );
  return encodeText(spelt, encoding).bytes;
}
