import { InputError, messageOf } from '../../errors';
import type { Span } from '../../text/span';
import type { Unpacked } from '../segment';
import { parseXml } from '../xml/parse';
import type { XmlElement } from '../xml/tree';
import { openArchive } from './archive';

// The content of a Word file is the XML of its parts that hold text, each after its name. A NUL,
// which XML cannot hold, stands on both sides of the name.

/** The root elements of those parts, in reading order. A `drawing` repeats a SmartArt's text. */
const ROOTS = [
  'document',
  'footnotes',
  'endnotes',
  'hdr',
  'ftr',
  'comments',
  'chartSpace',
  'dataModel',
  'drawing',
  'styles',
];
const ROOT = /<(?:[\w.-]+:)?([A-Za-z]+)\s[^>]*?(?:wordprocessingml|drawingml)/;
/** The glossary holds building blocks, which are not shown. */
const IGNORED = /^(?:customXml|docProps)\/|\/glossary\/|stylesWithEffects/i;
const OLE_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];

export async function unpackParts(bytes: Uint8Array): Promise<Unpacked> {
  if (OLE_SIGNATURE.every((byte, index) => bytes[index] === byte)) {
    throw new InputError(
      'This Word file has a password or is in the old .doc format. Save it as .docx, without a password.',
    );
  }
  const archive = await openArchive(bytes, (name) => /\.xml$/i.test(name) && !IGNORED.test(name));
  const parts = [...archive.members]
    .map(([name, data]) => ({ name, ...decodePart(name, data) }))
    .map((part) => ({
      ...part,
      rank: ROOTS.indexOf(ROOT.exec(part.xml.slice(0, 20_000))?.[1] ?? ''),
    }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank || a.name.localeCompare(b.name, 'en', { numeric: true }));
  if (parts[0]?.rank !== 0) throw new InputError('This archive holds no Word document.');
  return {
    content: parts.map(({ name, xml }) => `\0${name}\0${xml}`).join(''),
    pack(content) {
      const written = new Map(
        spansOf(content).map(({ name, start, end }) => [name, content.slice(start, end)]),
      );
      const changed = parts.flatMap(({ name, xml, encoding }) => {
        const now = written.get(name) ?? xml;
        return now === xml ? [] : [[name, encodePart(now, encoding)] as const];
      });
      return archive.pack(new Map(changed));
    },
  };
}

/** Throws `InputError`, with the part's name and its line. */
export function parseParts(content: string): XmlElement[] {
  const spans = spansOf(content);
  if (spans.length === 0)
    throw new InputError('A Word document must be read from its file, not as text.');
  return spans.map((part) => {
    try {
      return parseXml(content, part);
    } catch (error) {
      throw new InputError(`The part ${part.name} is damaged. ${messageOf(error)}`, {
        cause: error,
      });
    }
  });
}

function spansOf(content: string): (Span & { name: string })[] {
  const heads = [...content.matchAll(/\0([^\0]*)\0/g)];
  return heads.map(({ 0: head, 1: name = '', index }, position) => ({
    name,
    start: index + head.length,
    end: heads[position + 1]?.index ?? content.length,
  }));
}

function decodePart(name: string, data: Uint8Array): { xml: string; encoding: string } {
  const [first, second] = data;
  const isBigEndian = first === 0xfe || first === 0;
  const encoding = isBigEndian ? 'utf-16be' : first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
  try {
    const xml = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(data);
    if (!xml.includes('\0')) return { xml, encoding };
  } catch {
    // Reported below.
  }
  throw new InputError(`The part ${name} is damaged: it is not ${encoding} text.`);
}

function encodePart(xml: string, encoding: string): Uint8Array {
  if (encoding === 'utf-8') return new TextEncoder().encode(xml);
  const view = new DataView(new ArrayBuffer(2 * xml.length));
  for (let index = 0; index < xml.length; index++) {
    view.setUint16(2 * index, xml.charCodeAt(index), encoding === 'utf-16le');
  }
  return new Uint8Array(view.buffer);
}
