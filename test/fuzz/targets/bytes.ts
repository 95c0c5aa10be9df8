import { XmlElement as TheirElement } from '@rgrove/parse-xml';
import { strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { formatNamed } from '../../../src/core/formats';
import { parseXml } from '../../../src/core/formats/xml/parse';
import { childrenOf, textOf, type XmlElement } from '../../../src/core/formats/xml/tree';
import { sliceSpan } from '../../../src/core/text/span';
import { decodeSource } from '../../../src/host/source-file';
import { DECLARED_TEXT } from '../grammars/records';
import { WORD, XML } from '../grammars/xml';
import { checkSegments } from '../oracles/segments';
import { Random } from '../random';
import { elementsOf } from '../readers/xml';
import { asRefusal, ensure, ensureSame, unlessRefused, type Case, type Target } from '../target';

/** We take all that a strict parser takes, and read the same in it. */
function checkXml({ input }: Case): boolean {
  const ours = unlessRefused(() => parseXml(input));
  const outline = (element: XmlElement): unknown => {
    const source = sliceSpan(input, element);
    ensure(source.startsWith(`<${element.name}`) && source.endsWith('>'), 'an element is astray');
    const attributes = element.attributes.map(({ name, value }) => [name, spaced(value)]);
    return [element.name, attributes, textOf(element), childrenOf(element).map(outline)];
  };
  const read = ours && outline(ours);
  const theirs = input.length < 30_000 && !/<!DOCTYPE|\uFEFF/.test(input) && strictRootOf(input);
  if (theirs) ensureSame(read, theirOutline(theirs), 'XML is read otherwise');
  return ours !== undefined;
}

const spaced = (value: string) => value.replace(/[\t\r\n]/g, ' ');

function strictRootOf(content: string): TheirElement | undefined {
  try {
    return elementsOf(content)[0];
  } catch {
    return undefined;
  }
}

function theirOutline({ name, attributes, text, children }: TheirElement): unknown {
  const values = Object.entries(attributes).map(([key, value]) => [key, spaced(value)]);
  const elements = children.filter((child) => child instanceof TheirElement);
  return [name, values, text, elements.map(theirOutline)];
}

const ENCODINGS = 'utf8 utf8 utf-16le utf-16be utf-32le cp1252 cp1250 iso885916 sjis'.split(' ');

function encodeSomehow(text: string): string {
  const random = new Random(text);
  return iconv.encode(text, random.pick(ENCODINGS), { addBOM: random.oneIn(2) }).toString('latin1');
}

async function checkEncoding({ input, typed, variant }: Case): Promise<boolean> {
  const format = formatNamed(variant % 2 ? 'text' : 'html');
  const bytes = Buffer.from(input, 'latin1');
  const file = await decodeSource(bytes, format).catch(asRefusal);
  if (!file) return false;
  const copy = await file.toBytes(file.content);
  ensure(bytes.equals(copy.bytes), 'a copy differs from its source');
  const written = `${file.content} Și ${typed}`;
  const encoded = await file.toBytes(written);
  const again = await decodeSource(encoded.bytes, format).catch(asRefusal);
  // A code page that no file names can only be guessed.
  if (!encoded.notice && !file.encoding?.name.startsWith('utf-')) return true;
  const undeclared = (text?: string) =>
    text?.replace(/((?:encoding|charset)\s*=\s*["']?)[\w.:=-]+/gi, '$1');
  ensureSame(undeclared(again?.content), undeclared(written), 'a saved file reads otherwise');
  return true;
}

function packWordFile(xml: string): string {
  const members = { 'word/document.xml': strToU8(xml), 'word/media/a.png': strToU8('picture') };
  const level = new Random(xml).pick([0, 6] as const);
  return Buffer.from(zipSync(members, { level, mtime: '2020-01-01' })).toString('latin1');
}

async function checkArchive({ input }: Case): Promise<boolean> {
  const docx = formatNamed('docx');
  const bytes = Buffer.from(input, 'latin1');
  const file = await decodeSource(bytes, docx).catch(asRefusal);
  const document = file && unlessRefused(() => docx.parse(file.content));
  if (!file || !document) return false;
  checkSegments(document);
  ensure(bytes.equals((await file.toBytes(file.content)).bytes), 'a copy differs from its source');
  const targets = document.segments.map(
    (each) => [each.id, { ...each, text: `${each.text} ș` }] as const,
  );
  const written = document.write(new Map(targets), { language: 'ro' });
  const packed = await file.toBytes(written);
  if (written !== file.content) unzipSync(packed.bytes);
  const again = await decodeSource(packed.bytes, docx).catch(asRefusal);
  ensureSame(again?.content, written, 'a saved file reads otherwise');
  return true;
}

export const BYTE_TARGETS: Record<string, Target> = {
  xml: { grammar: XML, samples: /\.(?:xlf|tmx|tbx)$/, check: checkXml },
  encodings: {
    ...{ grammar: DECLARED_TEXT, prepare: encodeSomehow, isBinary: true },
    ...{ samples: /\.(?:txt|srt|html)$/, check: checkEncoding },
  },
  archive: {
    ...{ grammar: WORD, prepare: packWordFile, isBinary: true },
    ...{ samples: /\.docx$/, check: checkArchive },
  },
};
