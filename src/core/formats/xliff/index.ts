import { buildEditedDocument } from '../document';
import { checkSize, errorAt } from '../limits';
import { localeLike } from '../locale';
import type { Format, WriteOptions } from '../segment';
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
  extensions: ['.xlf', '.xliff', '.sdlxliff', '.mqxliff', '.mxliff'],
  takesTags: false,
  bilingual: true,
  parse(content, { language } = {}) {
    checkSize(content.length);
    const { units, languages } = readVersion(content, parseXml(content));
    const optionsOf = createOptionsReader(units, language);
    const read = units.map((unit) => ({
      unit,
      entries: readEntries(content, unit, optionsOf(unit)),
    }));
    const owners = new Map(
      read.flatMap(({ unit, entries }) =>
        entries.flatMap(readingsOf).map((reading) => [reading, unit.element] as const),
      ),
    );
    const declared = (holder?: XmlElement) => attributeOf(holder, languages.target);
    const localeOf = (file: XmlElement, options: WriteOptions) =>
      options.language && localeLike(declared(file) ?? declared(file.parent), options.language);
    const document = buildEditedDocument(content, [...owners.keys()], {
      edits(translations, options, worded) {
        const job = { content, translations, worded };
        const labels = languages.holders.flatMap((holder) => {
          const locale = localeOf(holder, options);
          return locale ? [setAttribute(holder, languages.target, locale)] : [];
        });
        return [
          ...labels,
          ...read.flatMap((each) => writeUnit(each, job, localeOf(each.unit.file, options))),
        ];
      },
      review: (translations) =>
        [...owners].flatMap(([reading, unit]) => {
          const translation = translations.get(reading);
          if (!translation) return [];
          return reviewTarget(unit, translation).map((message) => ({
            segment: translation.segment.id,
            message,
          }));
        }),
    });
    const [first] = languages.holders;
    return {
      ...document,
      languages: { source: attributeOf(first, languages.source), target: declared(first) },
    };
  },
};

function readVersion(content: string, root: XmlElement): Version {
  if (root.localName !== 'xliff') {
    throw errorAt(content, root.start, `this is not XLIFF: its root element is <${root.name}>.`);
  }
  const version = attributeOf(root, 'version') ?? /\d\.\d$/.exec(root.namespace)?.[0] ?? '1.2';
  if (version.startsWith('1')) return readVersion1(content, root);
  if (version.startsWith('2')) return readVersion2(content, root);
  throw errorAt(content, root.start, `XLIFF ${version} is not supported, only 1.x and 2.x.`);
}
