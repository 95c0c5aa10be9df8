import { catalogueParser } from '../catalogue/document';
import { buildEditedDocument } from '../document';
import { errorAt } from '../limits';
import { localeLike } from '../locale';
import type { Format, SourceDocument } from '../segment';
import { setAttribute } from '../xml/edit';
import { parseXml } from '../xml/parse';
import { attributeOf, type XmlElement } from '../xml/tree';
import { readEntries, readingsOf } from './entry';
import { createOptionsReader } from './flavour';
import { reviewTarget } from './review';
import type { Version } from './unit';
import { readVersion1 } from './version-1';
import { readVersion2 } from './version-2';
import { writeUnit } from './write';

export const xliff: Format = {
  name: 'xliff',
  extensions: ['.xlf', '.xliff', '.sdlxliff', '.mqxliff'],
  takesTags: false,
  bilingual: true,
  parse: catalogueParser(readDocument),
};

function readDocument(content: string, language?: string): SourceDocument {
  const { units, languages } = readVersion(content, parseXml(content));
  const optionsOf = createOptionsReader(units, language);
  const read = units.map((unit) => ({
    unit,
    entries: readEntries(content, unit, optionsOf(unit)),
  }));
  const readings = read.flatMap(({ entries }) => entries.flatMap(readingsOf));
  const declared = (holder?: XmlElement) => attributeOf(holder, languages.target);
  const localeOf = (file: XmlElement) =>
    language && localeLike(declared(file) ?? declared(file.parent), language);
  const document = buildEditedDocument(content, readings, {
    edits: (translations, _, worded) => [
      ...languages.holders.flatMap((holder) => {
        const locale = localeOf(holder);
        return locale ? [setAttribute(holder, languages.target, locale)] : [];
      }),
      ...read.flatMap((each) =>
        writeUnit(each, { content, translations, worded }, localeOf(each.unit.file)),
      ),
    ],
    review: (translations) =>
      [...translations].flatMap(([reading, translation]) =>
        reviewTarget(reading, translation, language).map((message) => ({
          segment: translation.segment.id,
          message,
        })),
      ),
  });
  const [first] = languages.holders;
  return {
    ...document,
    languages: { source: attributeOf(first, languages.source), target: declared(first) },
  };
}

function readVersion(content: string, root: XmlElement): Version {
  if (root.localName !== 'xliff') {
    throw errorAt(content, root.start, `this is not XLIFF: its root element is <${root.name}>.`);
  }
  const version = attributeOf(root, 'version') ?? /\d\.\d$/.exec(root.namespace)?.[0] ?? '1.2';
  if (version.startsWith('1')) return readVersion1(content, root);
  if (version.startsWith('2')) return readVersion2(content, root);
  throw errorAt(content, root.start, `XLIFF ${version} is not supported, only 1.x and 2.x.`);
}
