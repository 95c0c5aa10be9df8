import { baseLanguage } from '../../languages/plurals';
import { createIdSource } from '../../text/hash';
import { catalogueParser } from '../catalogue/document';
import { findMarker } from '../catalogue/mnemonic';
import { reviewForms } from '../catalogue/review';
import { buildEditedDocument } from '../document';
import type { Format, SourceDocument } from '../segment';
import { headerEdits, headerField, isHeader } from './header';
import { scanEntries } from './scan';
import { PO_SPELLING } from './spelling';
import { readUnit, type PoFile } from './units';
import { breaksFormat, unitEdits } from './write';

export const po: Format = {
  name: 'po',
  extensions: ['.po', '.pot'],
  takesTags: false,
  bilingual: true,
  parse: catalogueParser(readPo),
};

/** Only `msgcat --no-wrap` leaves a line this long with a space near its end. */
const UNWRAPPED = /^msg(?:id|str)\S* "[^\r\n]{80,200} /m;
const BROKEN_FORMAT = 'The placeholders do not match the source, so the entry stays fuzzy.';

function readPo(content: string, language?: string): SourceDocument {
  const entries = scanEntries(content);
  const header = entries.find(isHeader);
  const declared = headerField(header, 'Language');
  const isEnglish = baseLanguage(declared ?? '') === 'en';
  const file: PoFile = {
    ...{ content, language, isEnglish },
    spelling: PO_SPELLING,
    mnemonic: findMarker(entries.map(({ id }) => id.text)),
    idOf: createIdSource(),
  };
  const units = entries.filter((entry) => !isHeader(entry)).map((entry) => readUnit(file, entry));
  const forms = units.flatMap(({ slots }) => slots.flatMap(({ message }) => message.forms));
  const lineEnd = /\r\n?|\n/.exec(content)?.[0] ?? '\n';
  const document = buildEditedDocument(content, forms, {
    edits(translations) {
      const layout = { content, lineEnd, wraps: !UNWRAPPED.test(content) };
      return [
        ...(language ? headerEdits(content, header, language, lineEnd) : []),
        ...units.flatMap((unit) => unitEdits(layout, unit, translations)),
      ];
    },
    review: (translations) => [
      ...reviewForms(translations, language),
      ...[...translations]
        .filter(([form, translation]) => breaksFormat(form, translation))
        .map(([, { segment }]) => ({ segment: segment.id, message: BROKEN_FORMAT })),
    ],
  });
  const source = headerField(header, 'X-Source-Language');
  return {
    ...document,
    languages: isEnglish ? { source: declared } : { source, target: declared },
  };
}
