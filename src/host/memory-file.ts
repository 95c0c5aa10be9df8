import { existsSync } from 'node:fs';
import { version } from '../../package.json';
import { bodyOfTmx, readUnits, type MemoryUnit } from '../core/memory/read-tmx';
import { addToTmx, emptyTmx, type ConfirmedPair } from '../core/memory/write-tmx';
import { withFileLock } from './file-lock';
import { decodeText, encodeText, readWith, type TextEncoding } from './text-file';
import { writeWhole } from './write-whole';

/** Reading the largest memory blocks the process for longer than a lock usually lasts. */
const LOCK_SECONDS = 60;

/** Throws `InputError`, with the path in its message. */
export function readMemoryFile(path: string, language: string): Promise<MemoryUnit[]> {
  return readWith(path, (bytes) =>
    readUnits(bodyOfTmx(decodeText(bytes, { mayDeclare: true }).content), language),
  );
}

/** Creates a memory, or adds to it the pairs that it lacks. Gives how many those were. */
export function addToMemory(
  path: string,
  pairs: readonly ConfirmedPair[],
  language: string,
): Promise<number> {
  const add = (bytes: Uint8Array) => {
    const { content, encoding } = decodeText(bytes, { mayDeclare: true });
    const memory = content.trim() === '' ? emptyTmx(version) : content;
    return { encoding, ...addToTmx(memory, pairs, { language, now: new Date() }) };
  };
  const update = async () => {
    const isNew = !existsSync(path);
    const { content, encoding, added } = isNew ? add(new Uint8Array()) : await readWith(path, add);
    if (added > 0 || isNew) await writeWhole(path, encodeXml(content, encoding));
    return added;
  };
  return withFileLock(path, update, LOCK_SECONDS);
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
